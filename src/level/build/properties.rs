//! Reads the custom properties that the game knows, and warns of the ones that are amiss.

use std::ops::RangeInclusive;

use tiled::PropertyValue;

use super::names;
use crate::level::limits;
use crate::level::report::{Place, Quoted, Report};
use crate::level::scenery::Depth;

/// The properties of one map, layer, tile or object.
pub struct Properties<'a> {
    /// Sorted, so that warnings come in the same order each time.
    list: Vec<(&'a str, &'a str)>,
    place: &'a Place,
    report: &'a mut Report,
}

impl<'a> Properties<'a> {
    pub fn new(
        properties: &'a tiled::Properties,
        place: &'a Place,
        report: &'a mut Report,
    ) -> Self {
        let text = |(name, value): (&'a String, &'a PropertyValue)| match value {
            PropertyValue::StringValue(value) => Some((name.as_str(), value.trim())),
            _ => None,
        };
        let mut list: Vec<_> = properties.iter().filter_map(text).collect();
        list.sort_unstable();
        Self {
            list,
            place,
            report,
        }
    }

    /// A property's value. One that `parse` refuses is left out, with a warning.
    pub fn get<T>(
        &mut self,
        name: &str,
        expected: impl std::fmt::Display,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let (found, value) = self.list.iter().find(|(found, _)| names::is(found, name))?;
        let parsed = parse(value);
        if parsed.is_none() {
            let (found, value) = (Quoted(found), Quoted(value));
            let fault = format_args!("property {found} is {value}, so it is ignored");
            self.report
                .warn(self.place, format_args!("{fault}. Make it {expected}"));
        }
        parsed
    }

    /// A number that is not absurdly large.
    pub fn number(&mut self, name: &str) -> Option<f32> {
        let most = limits::COORDINATE;
        self.get(
            name,
            format_args!("a number from -{most} to {most}"),
            number,
        )
    }

    pub fn whole(&mut self, name: &str, range: RangeInclusive<u8>) -> Option<u8> {
        let (least, most) = range.into_inner();
        self.get(
            name,
            format_args!("a whole number from {least} to {most}"),
            |text| {
                let fits = |value: &f32| {
                    value.fract() == 0.0 && (least.into()..=most.into()).contains(value)
                };
                number(text).filter(fits).map(|value| value as u8)
            },
        )
    }

    /// Which of `words` it is.
    pub fn choice(&mut self, name: &str, words: &[&str]) -> Option<usize> {
        let expected = std::fmt::from_fn(|f| f.write_str(&words.join(" or ")));
        self.get(name, expected, |text| {
            words
                .iter()
                .position(|word| word.eq_ignore_ascii_case(text))
        })
    }

    /// Warns of each property that looks like a slip for one of `known`.
    pub fn warn_of_slips(&mut self, known: &[&str]) {
        for (name, _) in &self.list {
            if let Some(meant) = names::near_miss(name, known) {
                let fault = format_args!("property {} is not one the game knows", Quoted(name));
                self.report
                    .warn(self.place, format_args!("{fault}; did you mean {meant}?"));
            }
        }
    }
}

pub fn number(text: &str) -> Option<f32> {
    text.parse()
        .ok()
        .filter(|value: &f32| f64::from(value.abs()) <= limits::COORDINATE)
}

/// How much a hitbox is wider, or taller, than its sprite.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Inflation {
    Pixels(f32),
    Percent(f32),
}

impl Inflation {
    fn parse(text: &str, scale: f32) -> Option<Self> {
        match text.strip_suffix('%') {
            Some(share) => number(share.trim()).map(Self::Percent),
            None => number(text.trim_end_matches("px").trim())
                .map(|pixels| Self::Pixels(pixels * scale)),
        }
    }

    /// The change to a side of `length`.
    pub fn of(self, length: f32) -> f32 {
        match self {
            Self::Pixels(change) => change,
            Self::Percent(share) => length * share / 100.0,
        }
    }
}

/// The properties that a layer, a tile and an object may each have.
#[derive(Debug, Clone, Copy, Default)]
pub struct Settings {
    pub solid: Option<bool>,
    pub inflate_x: Option<Inflation>,
    pub inflate_y: Option<Inflation>,
    pub draw: Option<Depth>,
}

impl Settings {
    pub const NAMES: [&str; 5] = ["solid", "collides", "inflate_x", "inflate_y", "draw"];

    pub fn read(mut properties: Properties, scale: f32) -> Self {
        properties.warn_of_slips(&Self::NAMES);
        let flags = ["solid", "collides"].map(|name| properties.choice(name, &["false", "true"]));
        let [inflate_x, inflate_y] = ["inflate_x", "inflate_y"].map(|name| {
            let expected = "pixels, such as -20, or a share, such as -75%";
            properties.get(name, expected, |text| Inflation::parse(text, scale))
        });
        let draw = properties.choice("draw", &["ground", "standing", "above"]);
        Self {
            // Where the two disagree, false wins.
            solid: flags.into_iter().flatten().min().map(|word| word == 1),
            inflate_x,
            inflate_y,
            draw: draw.map(|word| [Depth::Ground, Depth::Standing, Depth::Above][word]),
        }
    }

    /// These settings, with those of `outer` wherever they are silent.
    pub fn over(self, outer: Self) -> Self {
        Self {
            solid: self.solid.or(outer.solid),
            inflate_x: self.inflate_x.or(outer.inflate_x),
            inflate_y: self.inflate_y.or(outer.inflate_y),
            draw: self.draw.or(outer.draw),
        }
    }
}
