//! What the words of a layer's name suggest about its drawing order.

use super::names;
use crate::level::scenery::Depth;

const ABOVE: [&str; 12] = [
    "above",
    "over",
    "overhead",
    "overlay",
    "foreground",
    "roof",
    "rooftop",
    "ceiling",
    "canopy",
    "treetop",
    "cloud",
    "fog",
];
const GROUND: [&str; 16] = [
    "ground",
    "background",
    "floor",
    "terrain",
    "under",
    "below",
    "bottom",
    "base",
    "water",
    "grass",
    "path",
    "road",
    "soil",
    "rug",
    "carpet",
    "shadow",
];
const STANDING: [&str; 9] = [
    "fence",
    "tree",
    "wall",
    "obstacle",
    "furniture",
    "building",
    "fringe",
    "prop",
    "sprite",
];

/// What the words of a layer's name suggest, given what its group's did.
pub fn hint(name: &str, group: Option<Depth>) -> Option<Depth> {
    let words = words(name);
    let says = |known: &[&str]| words.split(' ').any(|word| names::is_any(word, known));
    // "Ground overlay" lies on the ground, and a wrong guess of above would hide the player.
    if group == Some(Depth::Above) || says(&ABOVE) && !says(&GROUND) {
        Some(Depth::Above)
    } else if says(&GROUND) {
        Some(Depth::Ground)
    } else if says(&STANDING) {
        Some(Depth::Standing)
    } else {
        group
    }
}

/// `HouseFloor_2` becomes `House Floor`.
fn words(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars().take(100) {
        if letter.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    words
}
