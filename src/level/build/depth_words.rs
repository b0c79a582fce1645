//! What the words of a layer's name suggest about its drawing order.

use super::names;
use crate::level::scenery::Depth;

const ABOVE: [&str; 13] = [
    "fg",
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
const GROUND: [&str; 19] = [
    "bg",
    "back",
    "backdrop",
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
    let words = names::words(name);
    let says = |known: &[&str]| words.iter().any(|word| names::is_any(word, known));
    // "Ground overlay" lies on the ground, and a wrong guess of above would hide the player.
    // "House front" is a wall that the player walks in front of.
    let is_front = matches!(words.concat().as_str(), "front" | "alwaysfront" | "infront");
    if group == Some(Depth::Above) || is_front || says(&ABOVE) && !says(&GROUND) {
        Some(Depth::Above)
    } else if says(&GROUND) {
        Some(Depth::Ground)
    } else if says(&STANDING) {
        Some(Depth::Standing)
    } else {
        group
    }
}
