//! The names that mean something to the game, and how loosely they match.

use crate::spelling;

/// Whether a name in a map is `known`, whatever its letter case, surrounding spaces or plural s.
pub fn is(name: &str, known: &str) -> bool {
    stem(name).eq_ignore_ascii_case(stem(known))
}

/// Whether a name in a map is any of `known`.
pub fn is_any(name: &str, known: &[&str]) -> bool {
    known.iter().any(|known| is(name, known))
}

/// Whether two names match when spaces, hyphens and underscores are left out too.
pub fn is_same_words(name: &str, known: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        (stem(name).chars().filter(|c| c.is_alphanumeric())).flat_map(char::to_lowercase)
    }
    letters(name).eq(letters(known))
}

/// `HouseFloor_2` and `NPCWalls` are two words each. They come in lower case, without numbers.
pub fn words(name: &str) -> Vec<String> {
    let letters = Vec::from_iter(name.chars().take(100));
    let mut spaced = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let is_lower = |at: Option<usize>| {
            letters
                .get(at.unwrap_or(usize::MAX))
                .is_some_and(|c| c.is_lowercase())
        };
        if letter.is_uppercase() && (is_lower(at.checked_sub(1)) || is_lower(Some(at + 1))) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// What a shape on a collision layer may be named or classed, to set it apart as a wall.
pub const WALLS: [&str; 3] = ["wall", "collision", "solid"];

/// The same text for all the names that match one another.
pub fn key(name: &str) -> String {
    stem(name).to_ascii_lowercase()
}

/// A name less its surrounding spaces and plural s.
pub fn stem(name: &str) -> &str {
    let name = name.trim();
    name.strip_suffix(['s', 'S']).unwrap_or(name)
}

/// Ordinary words that happen to be one letter from a name of ours.
const INNOCENT: [&str; 14] = [
    "tile", "file", "full", "store", "shore", "layer", "walk", "well", "wallet", "drag", "star",
    "side", "site", "king",
];

/// Other words for a name of ours.
const SYNONYMS: [(&str, &str); 6] = [
    ("speed", "player_speed"),
    ("spawn", "start"),
    ("inflate", "inflate_x"),
    ("velocityx", "vx"),
    ("velocityy", "vy"),
    ("rotation", "angle"),
];

/// The one of `known` that `name` looks like a typo for, if it is none of them.
pub fn near_miss<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    if name.len() > 40 || is_any(name, known) || is_any(name, &INNOCENT) {
        return None;
    }
    let typed = name.replace(|c: char| !c.is_alphanumeric(), "");
    let synonym = SYNONYMS.iter().find(|(word, _)| is(&typed, word));
    let synonym = known
        .iter()
        .find(|known| synonym.is_some_and(|(_, meant)| meant == *known));
    synonym
        .copied()
        .or_else(|| spelling::closest(name, known.iter().copied()))
}

/// The one of `known` that `name` is but for numbers and words that say nothing: "Copy of Fence".
fn padded<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    const PADDING: [&str; 5] = ["copy", "of", "layer", "tile", "object"];
    let is_gap = |c: char| !c.is_alphabetic();
    let mut words = name
        .split(is_gap)
        .filter(|word| !word.is_empty() && !is_any(word, &PADDING));
    let word = words.next().filter(|_| words.next().is_none())?;
    let meant = known
        .iter()
        .find(|known| is(word, known) && !is(name, known));
    meant.copied()
}

/// What a layer's name makes of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Fence,
    Trees,
    Decoration,
    Collision,
    /// Solid and never drawn.
    Colliders,
    /// Solid and drawn.
    Walls,
    Farmable,
    Player,
    Meteors,
    Solution,
    Other,
}

const ROLES: [(&str, Role); 13] = [
    ("Fence", Role::Fence),
    ("Trees", Role::Trees),
    ("Decoration", Role::Decoration),
    ("Collision", Role::Collision),
    ("Colliders", Role::Colliders),
    ("Solid", Role::Colliders),
    ("Blocked", Role::Colliders),
    ("Walls", Role::Walls),
    ("Obstacles", Role::Walls),
    ("Farmable", Role::Farmable),
    ("Player", Role::Player),
    ("Meteors", Role::Meteors),
    ("Solution", Role::Solution),
];

impl Role {
    pub fn of(layer: &str) -> Self {
        ROLES
            .iter()
            .find(|(name, _)| is(layer, name))
            .map_or(Self::Other, |(_, role)| *role)
    }

    /// The layer name that `layer` looks like a typo for.
    pub fn near_miss(layer: &str) -> Option<&'static str> {
        let known = ROLES.map(|(name, _)| name);
        near_miss(layer, &known).or_else(|| padded(layer, &known))
    }

    /// Whether the layer is there to stop the player.
    pub fn is_barrier(self) -> bool {
        self == Self::Fence || self.is_collision_layer()
    }

    pub fn is_collision_layer(self) -> bool {
        matches!(self, Self::Collision | Self::Colliders | Self::Walls)
    }

    pub fn is_drawn(self) -> bool {
        !matches!(
            self,
            Self::Collision | Self::Colliders | Self::Farmable | Self::Solution
        )
    }
}
