//! Which sensors a body overlaps on its way.

use glam::Vec2;

use super::flight::Flight;
use super::hit::Hit;
use super::surroundings::Surroundings;
use super::wall::Role;
use crate::collision::Contact;

/// The first overlap of the flight with each sensor, earliest first.
#[inline(always)]
pub fn sense(index: usize, flight: &Flight, around: &Surroundings) -> Vec<Hit> {
    if around.may_have_sensors && around.may_have(Role::Sensor, flight.swept_box()) {
        first_overlaps(index, flight, around)
    } else {
        Vec::new()
    }
}

fn first_overlaps(index: usize, flight: &Flight, around: &Surroundings) -> Vec<Hit> {
    let (mut sensors, travel) = around.along(Role::Sensor, flight, |_| true);
    if sensors.is_empty() {
        return Vec::new();
    }
    sensors.sort_by(|one, other| one.tie_break(other));
    let mut hits = Vec::new();
    for time in std::iter::once(flight.start).chain(Surroundings::substeps(flight, travel)) {
        if sensors.is_empty() {
            break;
        }
        let placed = flight.mask_at(time);
        let entered = sensors.extract_if(.., |sensor| {
            sensor.earlier(around.rewind(time)).overlaps(&placed)
        });
        hits.extend(entered.map(|sensor| Hit {
            body: index,
            struck: sensor.struck,
            contact: Contact {
                point: flight.at(time).position,
                normal: flight.body.velocity.try_normalize().unwrap_or(Vec2::X),
                depth: 0.0,
            },
            speed: 0.0,
            time,
        }));
    }
    hits
}
