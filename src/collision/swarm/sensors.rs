//! Which sensors a body overlaps on its way.

use glam::Vec2;

use super::flight::Flight;
use super::hit::Hit;
use super::surroundings::Surroundings;
use crate::collision::Contact;

/// The first overlap of the flight with each sensor, earliest first.
#[inline]
pub fn sense(index: usize, flight: &Flight, around: &Surroundings) -> Vec<Hit> {
    if !around.may_have_sensors {
        return Vec::new();
    }
    let (mut sensors, travel) = around.along(flight, |wall| wall.is_sensor());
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
