//! Looks up custom properties as Tiled does: an owner's own, then its tile's, then its class's.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

use tiled::PropertyValue;

use super::{names, values};
use crate::level::limits;
use crate::level::read::Project;
use crate::level::report::{Place, Quoted, Report};

/// All the properties that apply to one map, layer, tile or object. The first to be set counts.
#[derive(Clone, Default)]
pub struct Properties(Vec<Rc<Table>>);

/// The properties that are set in one place.
struct Table {
    place: Place,
    /// By [`names::key`].
    entries: BTreeMap<String, Entry>,
}

struct Entry {
    name: String,
    value: PropertyValue,
}

/// The default values of the project's classes.
#[derive(Default)]
pub struct Classes {
    defaults: HashMap<String, Properties>,
    /// Release 1 did not look inside a property whose value is a class.
    ignores_members: bool,
}

impl Classes {
    pub fn new(project: &Project, is_classic: bool) -> Self {
        let mut classes = Self {
            ignores_members: is_classic,
            ..Self::default()
        };
        for name in project.classes.keys() {
            classes.define(name, project, 0);
        }
        classes
    }

    /// Defines the classes of its members first. The limit on `depth` also ends a cycle.
    fn define(&mut self, name: &str, project: &Project, depth: usize) {
        let Some(members) = project.classes.get(name) else {
            return;
        };
        if self.defaults.contains_key(name) || depth > limits::CLASS_TABLES {
            return;
        }
        self.defaults.insert(name.into(), Properties::default());
        for (_, value) in sorted(members) {
            if let PropertyValue::ClassValue { property_type, .. } = value {
                self.define(property_type, project, depth + 1);
            }
        }
        let place = Place::file(&project.path).named("class", name);
        self.defaults.insert(name.into(), self.own(members, &place));
    }

    /// What the class gives to whatever has it.
    pub fn defaults(&self, class: &str) -> Properties {
        self.defaults.get(class).cloned().unwrap_or_default()
    }

    /// The properties set at `place`. The members of one whose value is a class count as well.
    pub fn own(&self, set: &tiled::Properties, place: &Place) -> Properties {
        let (mut entries, mut members) = (BTreeMap::new(), Vec::new());
        for (name, value) in sorted(set) {
            match value {
                PropertyValue::ClassValue {
                    property_type,
                    properties,
                } => {
                    if !self.ignores_members && members.len() < limits::CLASS_TABLES {
                        members.extend(self.own(properties, place).0);
                        members.extend(self.defaults(property_type).0);
                    }
                }
                _ => {
                    let (name, value) = (name.clone(), value.clone());
                    entries
                        .entry(names::key(&name))
                        .or_insert(Entry { name, value });
                }
            }
        }
        members.truncate(limits::CLASS_TABLES);
        let own = (!entries.is_empty()).then(|| {
            let place = place.clone();
            Rc::new(Table { place, entries })
        });
        Properties(own.into_iter().chain(members).collect())
    }
}

/// So that warnings come in the same order each time.
fn sorted(set: &tiled::Properties) -> Vec<(&String, &PropertyValue)> {
    let mut list = Vec::from_iter(set);
    list.sort_unstable_by_key(|(name, _)| *name);
    list
}

impl Table {
    fn get<T>(
        &self,
        name: &str,
        expected: impl Display,
        parse: impl Fn(&PropertyValue) -> Option<T>,
        report: &mut Report,
    ) -> Option<T> {
        let Entry { name, value } = self.entries.get(names::stem(name))?;
        if values::is_blank(value) {
            return None;
        }
        let parsed = parse(value);
        if parsed.is_none() {
            let (name, value) = (Quoted(name), values::text(value));
            let fault = format_args!("property {name} is {}, so it is ignored", Quoted(&value));
            report.warn(&self.place, format_args!("{fault}. Make it {expected}"));
        }
        parsed
    }
}

impl Properties {
    /// These, with those of `outer` wherever they are silent.
    pub fn over(mut self, outer: &Self) -> Self {
        self.0.extend(outer.0.iter().cloned());
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A property's value. One that `parse` refuses is passed over, with a warning.
    /// `name` is in lower case.
    pub fn get<T>(
        &self,
        name: &str,
        expected: impl Display,
        parse: impl Fn(&PropertyValue) -> Option<T>,
        report: &mut Report,
    ) -> Option<T> {
        (self.0.iter()).find_map(|table| table.get(name, &expected, &parse, report))
    }

    /// A flag that has several names. Where two in one place disagree, false wins.
    pub fn flag(&self, names: &[&str], report: &mut Report) -> Option<bool> {
        self.0.iter().find_map(|table| {
            let get = |name: &&str| table.get(name, "false or true", values::flag, report);
            names.iter().filter_map(get).min()
        })
    }

    /// A number that is not absurdly large.
    pub fn number(&self, name: &str, report: &mut Report) -> Option<f32> {
        let most = limits::COORDINATE;
        let expected = format_args!("a number from -{most} to {most}");
        self.get(name, expected, values::number, report)
    }

    pub fn whole(&self, name: &str, range: RangeInclusive<u8>, report: &mut Report) -> Option<u8> {
        let (least, most) = range.into_inner();
        let fits =
            |value: &f32| value.fract() == 0.0 && (least.into()..=most.into()).contains(value);
        let parse = |value: &_| values::number(value).filter(fits).map(|value| value as u8);
        let expected = format_args!("a whole number from {least} to {most}");
        self.get(name, expected, parse, report)
    }

    /// Which of `words` it is.
    pub fn choice(&self, name: &str, words: &[&str], report: &mut Report) -> Option<usize> {
        let expected = std::fmt::from_fn(|f| f.write_str(&words.join(" or ")));
        let parse = |value: &_| {
            let text = values::text(value);
            (words.iter()).position(|word| word.eq_ignore_ascii_case(&text))
        };
        self.get(name, expected, parse, report)
    }

    /// Warns of each property that looks like a typo for one of `known`.
    pub fn warn_of_typos(&self, known: &[&str], report: &mut Report) {
        let Some(table) = self.0.first() else {
            return;
        };
        for Entry { name, .. } in table.entries.values() {
            if let Some(meant) = names::near_miss(name, known) {
                let fault = format_args!("property {} is not one the game knows", Quoted(name));
                report.warn(&table.place, format_args!("{fault}; did you mean {meant}?"));
            }
        }
    }
}
