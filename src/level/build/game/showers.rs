//! Objects that are named or classed `Shower`.

use std::collections::HashMap;

use tiled::PropertyValue;

use crate::collision::{Aabb, Vec2, vec2};
use crate::level::build::context::Context;
use crate::level::build::layers::FlatLayer;
use crate::level::build::objects::Object;
use crate::level::build::{names, values};
use crate::level::game::{Launch, MapShower, MapSurface, OwnMeteor, Solid};
use crate::level::report::{Fault, Place, Quoted, Report};
use crate::level::{Level, limits};
use crate::rules::Response;

const NAMES: [&str; 14] = [
    "night", "count", "start", "interval", "size_min", "size_max", "kind", "colour", "vx", "vy",
    "target", "speed", "spread", "blows",
];

const COUNT: u32 = 10;
const INTERVAL: f32 = 0.5;
const LARGEST_SIZE: u8 = 29;
/// In world pixels a second.
const SPEED: f32 = 320.0;
const MOST_SPEED: f32 = 20_000.0;
/// Pi, however it is rounded.
const MOST_SPREAD: f32 = 3.2;
const MOST_SECONDS: f32 = 3600.0;

#[derive(Default)]
pub struct Showers {
    list: Vec<Shower>,
    meteors: u64,
}

struct Shower {
    shower: MapShower,
    place: Place,
    /// The id or the name of the object that it aims at, and its speed.
    target: Option<(String, f32)>,
}

/// Whether it has any of a shower's properties.
pub fn is_set_up(object: &Object) -> bool {
    NAMES.iter().any(|name| object.properties.has(name))
}

impl Showers {
    pub fn add(
        &mut self,
        layer: &FlatLayer,
        object: &Object,
        own_meteors: &[OwnMeteor],
        context: &Context,
        report: &mut Report,
    ) -> Result<(), Fault> {
        let (place, properties, scale) = (object.place(layer), &object.properties, context.scale);
        properties.warn_of_typos(&NAMES, report);
        let count = self.count(object, &place, report)?;

        let size_min = properties
            .whole("size_min", 0..=LARGEST_SIZE, report)
            .unwrap_or(0);
        let size_max = properties.whole("size_max", size_min..=LARGEST_SIZE, report);
        let kinds = ["A", "B", "any"]
            .into_iter()
            .chain(own_meteors.iter().map(|own| &*own.id));
        let kind = properties.choice("kind", &Vec::from_iter(kinds), report);
        let most = MOST_SPEED / scale;
        let target = properties
            .get("target", "an object", target, report)
            .map(|target| {
                let speed = properties.within("speed", 0.0..=most, report);
                (target, speed.map_or(SPEED, |speed| speed * scale))
            });
        let velocity = match target {
            Some(_) => [None; 2],
            None => ["vx", "vy"].map(|name| properties.within(name, -most..=most, report)),
        };
        if target.is_none() && velocity == [None; 2] {
            report.warn(
                &place,
                "the shower's meteors will lie still. Set vx and vy, or a target",
            );
        }
        let [vx, vy] = velocity.map(Option::unwrap_or_default);
        let shower = MapShower {
            area: object.bounds(layer),
            night: (properties.whole("night", 0..=1000, report)).filter(|&night| night > 0),
            count,
            start: (properties.within("start", 0.0..=MOST_SECONDS, report)).unwrap_or(0.0),
            interval: (properties.within("interval", 0.0..=MOST_SECONDS, report))
                .unwrap_or(INTERVAL),
            sizes: [size_min, size_max.unwrap_or(LARGEST_SIZE)],
            kind: kind.filter(|&kind| kind < 2).map(|kind| kind as u8),
            own_meteor: kind.and_then(|kind| kind.checked_sub(3)),
            colour: (properties.whole::<u8>("colour", 0..=4, report))
                .and_then(|c| c.checked_sub(1)),
            launch: Launch::Velocity(vec2(vx, vy) * scale),
            spread: (properties.within("spread", 0.0..=MOST_SPREAD, report)).unwrap_or(0.0),
            blows: properties.whole("blows", 0..=99, report).unwrap_or(0),
        };
        if shower.start + shower.interval * count.saturating_sub(1) as f32 > MOST_SECONDS {
            return Err(place.fault(format_args!(
                "too long: its last meteor comes after the limit of {MOST_SECONDS} seconds. Lower \
                 its start, count or interval"
            )));
        }
        self.list.push(Shower {
            shower,
            place,
            target,
        });
        Ok(())
    }

    /// How many meteors one more shower has, unless that is past a limit.
    fn count(&mut self, object: &Object, place: &Place, report: &mut Report) -> Result<u32, Fault> {
        let whole = |value: &_| {
            let count = values::text(value).parse::<f64>().ok()?;
            (count >= 1.0 && count.fract() == 0.0).then_some(count as u32)
        };
        let count = object
            .properties
            .get("count", "a whole number from 1", whole, report);
        let count = count.unwrap_or(COUNT);
        self.meteors += u64::from(count);
        if count > limits::SHOWER_METEORS {
            Err(place.past_limit("meteors in one shower (count)", limits::SHOWER_METEORS))
        } else if self.meteors > limits::ALL_METEORS {
            Err(place.past_limit("meteors in all showers", limits::ALL_METEORS))
        } else if self.list.len() == limits::SHOWERS {
            Err(place.past_limit("showers", limits::SHOWERS))
        } else {
            Ok(count)
        }
    }

    /// Finds each target. Returns their ids.
    pub fn aim(
        &mut self,
        layers: &[FlatLayer],
        objects: &[Vec<Object>],
        report: &mut Report,
    ) -> Vec<u32> {
        let mut found = Vec::new();
        if self.list.iter().all(|shower| shower.target.is_none()) {
            return found;
        }
        let mut by_key = HashMap::new();
        for (layer, object) in (layers.iter().zip(objects))
            .flat_map(|(layer, objects)| objects.iter().map(move |object| (layer, object)))
        {
            for key in [
                object.tiled.id().to_string(),
                names::key(&object.tiled.name),
            ] {
                by_key.entry(key).or_insert((layer, object));
            }
        }
        for Shower {
            shower,
            place,
            target,
        } in &mut self.list
        {
            let Some((name, speed)) = target.take() else {
                continue;
            };
            match by_key.get(&names::key(&name)) {
                Some((layer, object)) => {
                    let target = object.bounds(layer).centre();
                    shower.launch = Launch::Toward { target, speed };
                    found.push(object.tiled.id());
                }
                None => report.error(place.fault(format_args!(
                    "its target is object {}, which does not exist. Choose an object as its \
                     target, or remove that property",
                    Quoted(&name)
                ))),
            }
        }
        found
    }

    /// Warns of each shower that never falls, or lands where no meteor can.
    pub fn finish(
        self,
        level: &Level,
        surfaces: &[MapSurface],
        rim: Option<Aabb>,
        nights: u32,
        report: &mut Report,
    ) -> Vec<MapShower> {
        if self.list.is_empty() {
            return Vec::new();
        }
        let solids = level.solids();
        let open = surfaces
            .iter()
            .filter(|it| it.surface.meteors != Response::Bounce);
        let open = std::collections::BTreeSet::from_iter(open.filter_map(|it| it.replaces));
        let stops_meteors = |id: usize| match id.checked_sub(level.hitboxes.len()) {
            None => level.hitboxes[id].stops_meteors && !open.contains(&Solid::Hitbox(id)),
            Some(id) => level.fillers[id].stops_meteors && !open.contains(&Solid::Filler(id)),
        };
        for Shower { shower, place, .. } in &self.list {
            let size = (shower.area.size() - 1.0).max(Vec2::splat(0.1));
            let area = Aabb::from_centre(shower.area.centre(), size);
            let mut near = solids.near(area);
            if !level.bounds.encloses(&area) {
                report.warn(
                    place,
                    "the shower lands outside the map. Move it to open ground",
                );
            } else if near.any(|(id, shape)| stops_meteors(id) && shape.overlaps_box(&area)) {
                report.warn(place, "the shower lands in a wall. Move it to open ground");
            } else if rim.is_some_and(|rim| !rim.encloses(&area)) {
                report.warn(place, "the shower lands outside the rim, which keeps its meteors out. Move it onto the Table");
            }
            if let Some(night) = shower.night.filter(|&night| night > nights) {
                let fault = format_args!("the shower's night is {night}, but there are {nights}");
                report.warn(
                    place,
                    format_args!("{fault}. Lower it, or set nights on the map"),
                );
            }
        }
        self.list.into_iter().map(|shower| shower.shower).collect()
    }
}

/// An object's id or its name.
fn target(value: &PropertyValue) -> Option<String> {
    (!matches!(value, PropertyValue::BoolValue(_))).then(|| values::text(value).into_owned())
}
