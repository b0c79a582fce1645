//! Reasons to think that something which is not solid was meant as a wall.

use super::context::Context;
use super::properties::Properties;
use super::walls::{self, Verdict};
use super::{names, surface, values};
use crate::level::report::{Place, Quoted, Report};

/// A property with one of these words may bar the way when it is false, as `canWalk` does.
const WAYS: [&str; 8] = [
    "walk",
    "pass",
    "move",
    "movement",
    "enter",
    "cross",
    "accessible",
    "noclip",
];

#[derive(Clone)]
pub struct Doubt {
    pub verdict: Verdict,
    /// The subject of the warning.
    what: String,
    /// What to give to `--solid`.
    cure: String,
}

impl Doubt {
    /// For a name or a class.
    pub fn of_name(name: &str, context: &Context) -> Option<Self> {
        let verdict = context.walls.judge(name);
        verdict.may_be_wall().then(|| Self {
            verdict,
            what: Quoted(name).to_string(),
            cure: name.into(),
        })
    }

    /// For a property such as `collision = full`, `type = wall` or `blocksMovement = true`.
    pub fn of_properties(properties: &Properties, context: &Context) -> Option<Self> {
        properties.entries().find_map(|(name, value, _)| {
            let (text, by_name) = (values::text(value), context.walls.judge(name));
            let is_way = || (names::words(name).iter()).any(|word| names::is_any(word, &WAYS));
            let with_value = || format!("{name}={text}");
            let (verdict, cure) = match values::switch(value) {
                _ if text.is_empty() || text.eq_ignore_ascii_case("none") => return None,
                // Beside a surface's properties, `water` is ours.
                _ if names::is(name, "water") && surface::is_set_up(properties) => return None,
                Some(true) if by_name.may_be_wall() => (by_name, name.into()),
                Some(false)
                    if by_name == Verdict::Negated || !by_name.may_be_wall() && is_way() =>
                {
                    (Verdict::Unsure, with_value())
                }
                None if by_name == Verdict::Wall => (by_name, name.into()),
                None if text.len() < 20 && context.walls.judge(&text) == Verdict::Wall => {
                    (Verdict::Wall, with_value())
                }
                _ => return None,
            };
            Some(Self {
                verdict,
                what: format!("what has {} = {}", Quoted(name), Quoted(&text)),
                cure,
            })
        })
    }

    /// For a tileset whose name, class or properties say "wall". Its tiles do not inherit those.
    pub fn of_tileset(tileset: &tiled::Tileset, place: &Place, context: &Context) -> Option<Self> {
        let properties = context.classes.own(&tileset.properties, place);
        let by_property = properties.entries().filter_map(|(name, value, _)| {
            match (walls::by_words(name), values::switch(value)?) {
                (Verdict::Wall, is_on) => Some(is_on),
                (Verdict::Open, is_on) => Some(!is_on),
                _ => None,
            }
        });
        let labels = [&tileset.name, &tileset.user_type];
        let by_label = labels.iter().any(|it| walls::by_words(it) == Verdict::Wall);
        let is_suspect = by_property.min().unwrap_or(by_label) && !context.conventions.classic;
        is_suspect.then(|| Self {
            verdict: Verdict::Wall,
            what: "each tile, which takes no property from its tileset,".into(),
            cure: tileset.name.clone(),
        })
    }

    pub fn about(self, what: impl ToString) -> Self {
        Self {
            what: what.to_string(),
            ..self
        }
    }

    pub fn stronger(self, other: Self) -> Self {
        if other.verdict > self.verdict {
            other
        } else {
            self
        }
    }

    pub fn warn(&self, place: &Place, report: &mut Report) {
        walls::warn(&self.what, &self.cure, place, report);
    }
}
