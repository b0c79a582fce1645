//! Who has entered and left each sensor.

use std::collections::BTreeSet;

use super::store::Store;
use super::{ColliderId, Query};

/// A character has entered or left a sensor.
#[doc(alias("trigger", "area_entered"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SensorEvent {
    /// They overlap, and did not before.
    Entered {
        /// The sensor.
        sensor: ColliderId,
        /// The character.
        visitor: ColliderId,
    },
    /// They no longer overlap. That may be because one has been removed, so look their data up
    /// with [`Colliders::data`](super::Colliders::data).
    Left {
        /// The sensor.
        sensor: ColliderId,
        /// The character.
        visitor: ColliderId,
    },
}

/// A sensor, and a character.
type Visit = (ColliderId, ColliderId);

#[derive(Clone, Debug, Default)]
pub struct Visits {
    /// The overlaps when events were last asked for, in the order of their geometry then.
    inside: Vec<Visit>,
    /// The sensors that moves have touched since.
    crossed: BTreeSet<Visit>,
}

impl Visits {
    pub fn cross(&mut self, visit: Visit) {
        self.crossed.insert(visit);
    }

    pub fn forget_crossings_of(&mut self, id: ColliderId) {
        self.crossed
            .retain(|&(sensor, visitor)| sensor != id && visitor != id);
    }

    pub fn events(&mut self, store: &Store) -> Vec<SensorEvent> {
        let mut now = BTreeSet::new();
        for (visitor, collider) in store.characters() {
            let hits = collider.controller.unwrap_or_default().hits;
            let near = Query::new(store, hits)
                .except(visitor)
                .near(collider.bounds());
            let sensors =
                near.filter(|(_, it)| it.sensor && it.geometry().overlaps(collider.geometry()));
            now.extend(sensors.map(|(sensor, _)| (sensor, visitor)));
        }
        let mut seen = Vec::from_iter(now.union(&std::mem::take(&mut self.crossed)).copied());
        seen.sort_by(|a, b| store.order(a.1, b.1).then_with(|| store.order(a.0, b.0)));

        let before = BTreeSet::from_iter(self.inside.iter().copied());
        let left = |&(sensor, visitor): &Visit| SensorEvent::Left { sensor, visitor };
        let gone = self.inside.iter().filter(|visit| !now.contains(visit));
        let mut events = Vec::from_iter(gone.map(left));
        for visit @ &(sensor, visitor) in seen.iter().filter(|visit| !before.contains(visit)) {
            events.push(SensorEvent::Entered { sensor, visitor });
            events.extend((!now.contains(visit)).then(|| left(visit)));
        }
        seen.retain(|visit| now.contains(visit));
        self.inside = seen;
        events
    }
}
