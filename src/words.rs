//! What the game says about its rules. `sim` gives ids, and `assets/words.toml` has the words.

use std::fmt::Debug;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::assets;
use crate::level::printable;
use crate::rules::{Deed, Id, Rules};
use crate::sim::{Chore, Deal, Item, Mended, Refusal, World};

/// The kinds of thing that rules can add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Crop,
    Piece,
    Charm,
    Night,
}

static TABLE: LazyLock<Value> = LazyLock::new(|| {
    toml::from_slice(assets::file("words.toml")).expect("assets/words.toml is TOML")
});

fn at<'a>(value: &'a Value, path: &str) -> Option<&'a Value> {
    path.split('.').try_fold(value, |value, key| value.get(key))
}

/// The rules' own words come first, then those for their preset.
fn look_up(rules: &Rules, key: &str) -> Option<String> {
    let for_preset = at(&TABLE, &format!("{}.{key}", rules.preset.id()));
    let built_in = || Some(for_preset.or(at(&TABLE, key))?.as_str()?.to_owned());
    rules
        .words
        .get(key)
        .map(|text| printable(text))
        .or_else(built_in)
}

/// A variant's key: `NoSeeds` is `no-seeds`, and `Sow(..)` is `sow`.
fn key_of(variant: impl Debug) -> String {
    let name = format!("{variant:?}");
    let mut key = String::new();
    for letter in name.chars().take_while(char::is_ascii_alphabetic) {
        key.extend((letter.is_ascii_uppercase() && !key.is_empty()).then_some('-'));
        key.push(letter.to_ascii_lowercase());
    }
    key
}

fn of_variant(section: &str, variant: impl Debug) -> &'static str {
    TABLE[section][key_of(variant)].as_str().unwrap_or_default()
}

/// Puts in each `{path}` of `text` from `facts`.
fn fill(text: &str, facts: &Value) -> String {
    let mut parts = text.split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let (path, rest) = part.split_once('}').unwrap_or(("", part));
        match at(facts, path) {
            Some(Value::Number(number)) => {
                format!("{text}{}{rest}", number.as_f64().unwrap_or(0.0) as f32)
            }
            Some(Value::String(word)) => format!("{text}{word}{rest}"),
            _ => format!("{text}{{{part}"),
        }
    })
}

/// With a capital. Something with no name of its own goes by its id.
pub fn name(rules: &Rules, kind: Kind, id: Id) -> String {
    look_up(rules, &format!("{}.{id}.name", key_of(kind))).unwrap_or_else(|| {
        let mut letters = id
            .chars()
            .map(|letter| if letter == '-' { ' ' } else { letter });
        letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .collect()
    })
}

/// A sentence or two on what it does, which may be none.
pub fn about(rules: &Rules, kind: Kind, id: Id) -> String {
    let facts = match kind {
        Kind::Crop => json!(rules.crops.find(id)),
        Kind::Piece => json!(rules.pieces.find(id)),
        Kind::Night => Value::Null,
        Kind::Charm => json!(rules.charms.find(id).map(|charm| {
            let times = charm.times.values().next();
            json!({
                "set": charm.set.values().next(),
                "add": charm.add.values().next(),
                "times": times,
                "percent": times.map(|factor| format!("{:.0}%", (factor - 1.0).abs() * 100.0)),
            })
        })),
    };
    fill(
        &look_up(rules, &format!("{}.{id}.about", key_of(kind))).unwrap_or_default(),
        &facts,
    )
}

/// The name of tonight's shower and a word about it, unless the map has showers of its own.
pub fn tonight(world: &World) -> Option<(String, String)> {
    let (rules, night) = (world.rules(), world.tonight().night?);
    Some((
        name(rules, Kind::Night, night),
        about(rules, Kind::Night, night),
    ))
}

pub fn refusal(why: Refusal) -> &'static str {
    of_variant("refusal", why)
}

/// The screen replaces each word in braces by the name of its button.
pub fn lesson(deed: Deed) -> &'static str {
    of_variant("lesson", deed)
}

fn with_crop(text: &str, rules: &Rules, crop: Id) -> String {
    let name = name(rules, Kind::Crop, crop);
    text.replace(
        "{crop}",
        &if text.starts_with("{crop}") {
            name
        } else {
            name.to_lowercase()
        },
    )
}

pub fn chore(rules: &Rules, chore: Chore) -> String {
    match (of_variant("chore", chore), chore) {
        (text, Chore::Sow(crop) | Chore::Harvest(crop)) => with_crop(text, rules, crop),
        (text, _) => text.into(),
    }
}

pub fn item(rules: &Rules, item: Item) -> String {
    match (of_variant("item", item), item) {
        (text, Item::Seeds(crop)) => with_crop(text, rules, crop),
        (text, _) => text.into(),
    }
}

/// A row of the shop: its name, and a word about it.
pub fn deal(rules: &Rules, deal: Deal) -> (String, String) {
    let facts = json!({ "shop": rules.shop, "stardust": rules.stardust, "farmer": rules.farmer });
    let text = |part| {
        fill(
            TABLE["deal"][key_of(deal)][part]
                .as_str()
                .unwrap_or_default(),
            &facts,
        )
    };
    match deal {
        Deal::Seeds(crop) => (
            with_crop(&text("name"), rules, crop),
            about(rules, Kind::Crop, crop),
        ),
        Deal::Charm(charm) => (
            name(rules, Kind::Charm, charm),
            about(rules, Kind::Charm, charm),
        ),
        _ => (text("name"), text("about")),
    }
}

pub fn mended(note: Mended) -> String {
    match (of_variant("mended", note), note) {
        (text, Mended::Plots(count) | Mended::Pieces(count) | Mended::Stumps(count)) => {
            fill(text, &json!({ "count": count }))
        }
        (text, _) => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Mode, Preset};

    #[test]
    fn all_that_the_presets_offer_is_described_with_every_number_filled_in() {
        for rules in Preset::ALL.map(|preset| preset.rules(Mode::Farm).unwrap()) {
            let things = (rules.crops.ids().map(|id| (Kind::Crop, id)))
                .chain(rules.pieces.ids().map(|id| (Kind::Piece, id)))
                .chain(rules.charms.ids().map(|id| (Kind::Charm, id)))
                .chain(rules.nights.ids().map(|id| (Kind::Night, id)));
            for (kind, id) in things {
                let text = about(&rules, kind, id);
                assert!(!text.is_empty() && !text.contains('{'), "{id}: {text:?}");
            }
            let lessons = &rules.lessons;
            for &deed in lessons
                .day
                .iter()
                .chain(&lessons.first_night)
                .chain(&lessons.later_nights)
            {
                assert!(!lesson(deed).is_empty(), "{deed:?}");
            }
        }
    }

    #[test]
    fn every_refusal_chore_and_note_has_words() {
        let sources = [
            include_str!("sim/event.rs"),
            include_str!("sim/play/restore.rs"),
        ]
        .concat();
        for (section, name) in [
            ("refusal", "Refusal"),
            ("chore", "Chore"),
            ("mended", "Mended"),
        ] {
            let body = sources
                .split(&format!("pub enum {name} {{\n"))
                .nth(1)
                .unwrap();
            let variants: Vec<_> = body
                .lines()
                .map(str::trim)
                .take_while(|&line| line != "}")
                .collect();
            assert_eq!(
                variants.len(),
                TABLE[section].as_object().unwrap().len(),
                "{name}"
            );
            for variant in variants {
                assert_ne!(
                    of_variant(section, format_args!("{variant}")),
                    "",
                    "{variant}"
                );
            }
        }
    }

    #[test]
    fn a_designers_crop_goes_by_its_id_or_by_their_words() {
        let file = "words = { crop.leek.about = 'Worth {sale_price}.' }\n\
                    [[crops]]\nid = 'leek'\nsale_price = 7\nripe_at = 1\ntoughness = 1";
        let rules = Preset::Classic
            .rules(Mode::Farm)
            .unwrap()
            .changed(&file.parse().unwrap())
            .unwrap();
        let expected = ("Buy a leek seed".into(), "Worth 7.".into());
        assert_eq!(deal(&rules, Deal::Seeds(Id::of("leek"))), expected);
    }
}
