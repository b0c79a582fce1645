//! Looks up custom properties as Tiled does: an owner's own, then its tile's, then its class's.

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

use tiled::PropertyValue;

use super::{names, values};
use crate::level::limits;
use crate::level::read::Project;
use crate::level::report::{Place, Quoted, Report};
use crate::rules::Id;

/// All the properties that apply to one map, layer, tile or object. The first to be set counts.
#[derive(Clone, Default)]
pub struct Properties(Vec<Rc<Table>>);

/// The properties that are set in one place.
struct Table {
    place: Place,
    /// False for the defaults of a class.
    is_own: bool,
    /// By [`names::key`].
    entries: BTreeMap<String, Entry>,
}

struct Entry {
    name: String,
    value: PropertyValue,
    /// Whether the game has read it, or warned of it.
    is_used: Cell<bool>,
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
        self.defaults
            .insert(name.into(), self.tables(members, &place, false));
    }

    /// What the class gives to whatever has it.
    pub fn defaults(&self, class: &str) -> Properties {
        self.defaults.get(class).cloned().unwrap_or_default()
    }

    /// The properties set at `place`. The members of one whose value is a class count as well.
    pub fn own(&self, set: &tiled::Properties, place: &Place) -> Properties {
        self.tables(set, place, true)
    }

    fn tables(&self, set: &tiled::Properties, place: &Place, is_own: bool) -> Properties {
        let (mut entries, mut members) = (BTreeMap::new(), Vec::new());
        for (name, value) in sorted(set) {
            match value {
                PropertyValue::ClassValue {
                    property_type,
                    properties,
                } => {
                    if !self.ignores_members && members.len() < limits::CLASS_TABLES {
                        members.extend(self.tables(properties, place, is_own).0);
                        members.extend(self.defaults(property_type).0);
                    }
                }
                _ => {
                    let (name, value) = (name.clone(), value.clone());
                    entries.entry(names::key(&name)).or_insert(Entry {
                        name,
                        value,
                        is_used: Cell::new(false),
                    });
                }
            }
        }
        members.truncate(limits::CLASS_TABLES);
        let own = (!entries.is_empty()).then(|| {
            let place = place.clone();
            Rc::new(Table {
                place,
                is_own,
                entries,
            })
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
        let Entry {
            name,
            value,
            is_used,
        } = self.entries.get(names::stem(name))?;
        is_used.set(true);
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
        let overridden = (self.0.iter()).filter_map(|table| table.entries.get(names::stem(name)));
        overridden.for_each(|entry| entry.is_used.set(true));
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

    pub fn within(
        &self,
        name: &str,
        range: RangeInclusive<f32>,
        report: &mut Report,
    ) -> Option<f32> {
        let expected = format_args!("a number from {} to {}", range.start(), range.end());
        let parse = |value: &_| values::number(value).filter(|number| range.contains(number));
        self.get(name, expected, parse, report)
    }

    pub fn whole<T>(&self, name: &str, range: RangeInclusive<T>, report: &mut Report) -> Option<T>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let parse = |value: &_| {
            let number = values::number(value).filter(|number| number.fract() == 0.0)?;
            (T::try_from(number as i64).ok()).filter(|whole| range.contains(whole))
        };
        let expected = format_args!("a whole number from {} to {}", range.start(), range.end());
        self.get(name, expected, parse, report)
    }

    pub fn text(&self, name: &str, report: &mut Report) -> Option<String> {
        self.get(
            name,
            "text",
            |value| Some(values::text(value).into()),
            report,
        )
    }

    /// Whether it is set, to any value. This does not count as a use of it.
    pub fn has(&self, name: &str) -> bool {
        let mut entries = (self.0.iter()).filter_map(|table| table.entries.get(names::stem(name)));
        entries.any(|entry| !values::is_blank(&entry.value))
    }

    /// Each name and value, and a flag to set if it is used. Those that count most come first.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &PropertyValue, &Cell<bool>)> {
        let entries = self
            .0
            .iter()
            .flat_map(|table| table.entries.values())
            .take(limits::LIST);
        entries.map(|entry| (entry.name.as_str(), &entry.value, &entry.is_used))
    }

    pub fn is_any_used(&self) -> bool {
        let mut entries = self.0.iter().flat_map(|table| table.entries.values());
        entries.any(|entry| entry.is_used.get())
    }

    /// Names each that the game has not read. A class's defaults are not the map's doing.
    pub fn report_unused(&self, report: &mut Report) {
        for table in self.0.iter().filter(|table| table.is_own) {
            for Entry {
                name,
                value,
                is_used,
            } in table.entries.values()
            {
                if !is_used.replace(true) && !values::is_blank(value) {
                    let fault = format_args!("property {} had no effect", Quoted(name));
                    report.no_effect(&table.place, fault);
                }
            }
        }
    }

    /// Which of `words` it is.
    pub fn choice(&self, name: &str, words: &[&str], report: &mut Report) -> Option<usize> {
        let expected = std::fmt::from_fn(|f| match words {
            [] | [_] => f.write_str(&words.concat()),
            [others @ .., last] => write!(f, "{} or {last}", others.join(", ")),
        });
        let parse = |value: &_| {
            let text = values::text(value);
            (words.iter()).position(|word| {
                word.eq_ignore_ascii_case(&text) || text.parse::<Id>().is_ok_and(|id| *id == **word)
            })
        };
        self.get(name, expected, parse, report)
    }

    /// Warns of each property that looks like a typo for one of `known`.
    pub fn warn_of_typos(&self, known: &[&str], report: &mut Report) {
        let Some(table) = self.0.first().filter(|table| table.is_own) else {
            return;
        };
        for Entry { name, is_used, .. } in
            table.entries.values().filter(|entry| !entry.is_used.get())
        {
            if let Some(meant) = names::near_miss(name, known) {
                is_used.set(true);
                let fault = format_args!("property {} is not one the game knows", Quoted(name));
                report.warn(&table.place, format_args!("{fault}; did you mean {meant}?"));
            }
        }
    }
}
