//! One rule for whether a name marks a wall, by its words. It serves layers, classes and properties.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::{depth_words, names, negations};
use crate::level::Conventions;
use crate::level::report::{Place, Quoted, Report};
use crate::level::scenery::Depth;

/// A word that starts with one of these says "wall".
const WALL_STEMS: [&str; 12] = [
    "collid", "collis", "blocking", "blocked", "blocker", "boundar", "obstacle", "obstruct",
    "barrier", "impassab", "impassib", "hitbox",
];
/// These say the opposite, so that with a negation they say "wall".
const OPEN: [&str; 8] = [
    "walkable",
    "passable",
    "traversable",
    "walk",
    "pass",
    "navigable",
    "navmesh",
    "navigation",
];
/// Beside one of these, the wall may be for something other than the player.
const OTHER_USES: [&str; 15] = [
    "camera",
    "enemy",
    "enemies",
    "npc",
    "monster",
    "bullet",
    "light",
    "sound",
    "trigger",
    "sensor",
    "damage",
    "color",
    "colour",
    "background",
    "shadow",
];
/// Things that some games walk on or through, and others do not.
const DOUBTFUL: [&str; 22] = [
    "water", "lava", "river", "lake", "sea", "ocean", "pit", "hole", "cliff", "building", "block",
    "bound", "border", "rock", "platform", "physic", "static", "coll", "col", "clip", "meta",
    "fence",
];
/// Beside one of these, such a thing is only a picture, as in "Building roofs".
const TRIMMINGS: [&str; 7] = [
    "floor",
    "roof",
    "top",
    "shadow",
    "decor",
    "decoration",
    "detail",
];
/// Words that add nothing to a name, as in "Copy of Walls" and "isWall".
const FILLERS: [&str; 9] = [
    "copy",
    "of",
    "layer",
    "tile",
    "object",
    "is",
    "has",
    "invisible",
    "shape",
];

/// What a name says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Silent,
    /// "NoCollision".
    Negated,
    /// "Walkable": it is open, which suggests that the rest is not.
    Open,
    /// "Water".
    Doubtful,
    /// "Collision (not used)", "housewalls": it has a wall's word, but may not mean it.
    Unsure,
    /// "HouseWalls": on a shape, which is never drawn, it can only mean a wall. On tiles it may
    /// only say what they show.
    WallIfShape,
    Wall,
}

impl Verdict {
    pub fn is_wall(self, is_shape: bool) -> bool {
        self == Self::Wall || is_shape && self == Self::WallIfShape
    }

    /// Whether a warning is due if what has this name is not solid.
    pub fn may_be_wall(self) -> bool {
        self >= Self::Doubtful
    }
}

/// The rule, and the names that the user has added to it.
pub struct Walls {
    is_classic: bool,
    /// Each with whether anything in the map has it.
    added: Vec<(String, Cell<bool>)>,
    /// A cache, since many objects share a few names.
    verdicts: RefCell<HashMap<String, Verdict>>,
}

impl Walls {
    pub fn new(conventions: &Conventions) -> Self {
        Self {
            is_classic: conventions.classic,
            verdicts: RefCell::default(),
            added: Vec::from_iter(
                conventions
                    .solid
                    .iter()
                    .map(|name| (name.clone(), Cell::new(false))),
            ),
        }
    }

    /// Whether it was given with `--solid`.
    pub fn is_added(&self, name: &str) -> bool {
        let same = self
            .added
            .iter()
            .filter(|(added, _)| !name.trim().is_empty() && names::is_same_words(name, added));
        same.map(|(_, is_found)| is_found.set(true)).count() > 0
    }

    /// Whether a property and its value were given with `--solid`, as in `canWalk=false`.
    pub fn is_added_with(&self, name: &str, value: &str) -> bool {
        self.added.iter().any(|(added, _)| added.contains('='))
            && self.is_added(&format!("{name}={value}"))
    }

    pub fn judge(&self, name: &str) -> Verdict {
        if let Some(&known) = self.verdicts.borrow().get(name) {
            return known;
        }
        let verdict = match name {
            _ if self.is_added(name) => Verdict::Wall,
            _ if self.is_classic || name.is_empty() => Verdict::Silent,
            _ => by_words(name),
        };
        self.verdicts.borrow_mut().insert(name.into(), verdict);
        verdict
    }

    pub fn report_unmatched(&self, map: &Place, report: &mut Report) {
        for (name, _) in self.added.iter().filter(|(_, is_found)| !is_found.get()) {
            let fault = format_args!("--solid {} names no layer, class or property", Quoted(name));
            report.warn(map, format_args!("{fault}. Check its spelling"));
        }
    }
}

/// What a name says, whatever has been given with `--solid`.
pub fn by_words(name: &str) -> Verdict {
    let mut words = names::words(&negations::tidy(name));
    words.retain(|word| !names::is_any(word, &FILLERS));
    // Another word may be joined on, as in "watercollision".
    let says_wall =
        |word: &str| names::is(word, "solid") || WALL_STEMS.iter().any(|stem| word.contains(stem));
    let names_wall = |word: &str| says_wall(word) || names::is(word, "wall");
    let is_open = |word: &str| OPEN.contains(&word);
    let matters = |word: &str| {
        WALL_STEMS.iter().any(|stem| word.starts_with(stem))
            || names::is_any(word, &["solid", "wall"])
            || is_open(word)
            || names::is_any(word, &DOUBTFUL)
    };
    let negations::Reading {
        plain,
        negated,
        has_stray,
    } = negations::read(words, matters);
    let any = |words: &[String], test: &dyn Fn(&str) -> bool| words.iter().any(|word| test(word));
    let has = |known: &[&str]| any(&plain, &|word| names::is_any(word, known));
    let verdict = match () {
        _ if any(&negated, &says_wall) => return Verdict::Negated,
        // "Collision, no walls" may be all the other solids.
        _ if any(&negated, &names_wall) && any(&plain, &says_wall) => Verdict::Unsure,
        _ if any(&negated, &names_wall) => return Verdict::Negated,
        _ if any(&negated, &is_open) => Verdict::Wall,
        _ if (has_stray || !negated.is_empty())
            && (any(&plain, &names_wall) || any(&plain, &is_open)) =>
        {
            Verdict::Unsure
        }
        _ if any(&plain, &says_wall) || has(&["wall"]) && plain.len() == 1 => Verdict::Wall,
        _ if has(&["wall"]) => Verdict::WallIfShape,
        _ if any(&plain, &is_open) && !has(&["walk", "pass"]) => return Verdict::Open,
        _ if any(&plain, &hides_wall) || says_wall(&plain.concat()) => Verdict::Unsure,
        _ if has(&DOUBTFUL) && !has(&TRIMMINGS) => Verdict::Doubtful,
        _ => return Verdict::Silent,
    };
    match has(&OTHER_USES) {
        true => verdict.min(Verdict::Doubtful),
        false => verdict,
    }
}

/// Whether "wall" or "solid" is run together with another word.
fn hides_wall(word: &str) -> bool {
    ["wall", "solid"].iter().any(|part| {
        names::stem(word).ends_with(part)
            || word.starts_with(part) && !names::is_any(word, &["wallpaper", "wallet"])
    })
}

/// Whether a layer's name says that it lies under the player, or over: "Path", "Roof".
pub fn is_named_as_picture(name: &str) -> bool {
    depth_words::hint(name, None).is_some_and(|depth| depth != Depth::Standing)
        || (names::words(name).iter()).any(|word| names::is_any(word, &TRIMMINGS))
}

/// The warning for what may be a wall and is not treated as one. `name` is what suggests it.
pub fn warn(what: impl std::fmt::Display, name: &str, place: &Place, report: &mut Report) {
    let name = Quoted(name);
    report.warn(place, format_args!(
        "{what} may be meant as a wall, but is not solid. If it is one, add --solid {name} to the \
         command, or set the property solid to true. If not, set solid to false"
    ));
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::*;

    #[test]
    fn a_name_is_judged_by_its_words() {
        for (verdict, names) in [
            (
                Wall,
                "water_blocking|Boundaries|isCollidable|COLLISION 2|mapcollision|Copy of Walls|NonWalkable|unwalkable|no_walk|Impassable|InvisibleWall|solid-tiles",
            ),
            (
                Wall,
                "Collision (do not edit)|Walls - do not move|Walls (don't touch)|Collisions (not drawn)|Collision No. 2|walls_no_shadow|Walls (not passable)",
            ),
            (WallIfShape, "HouseWalls|stone wall"),
            (
                Unsure,
                "Collision (not used)|collision_no|Collision, no walls|Walls off limits|not really solid|Walkable (not yet)|housewalls|solidtiles|SOLIDGROUND|hit_box",
            ),
            (
                Doubtful,
                "Water|Buildings|CameraBoundary|NPCCollision|solid color|Blocks|Water (do not edit)",
            ),
            (Open, "Walkable|is_passable|Walkable (do not edit)"),
            (
                Negated,
                "NoCollision|non-colliding|nocollide|not solid|Unblocked|collision_off|no walls|Walls (not solid)|Obstacles, no collision|no_player_collision|don't collide",
            ),
            (
                Silent,
                "Ground|Wallpaper|Sidewalk|Consolidated|Notes|Waterfall|Forêt|walk speed|no water|Do not edit",
            ),
        ] {
            for name in names.split('|') {
                assert_eq!(by_words(name), verdict, "{name}");
            }
        }
    }
}
