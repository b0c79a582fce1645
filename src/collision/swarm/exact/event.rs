//! A bounce that is yet to happen.

use crate::collision::Contact;

#[derive(Clone, Copy, Debug)]
pub struct Event {
    /// The time of impact, as a share of the tick.
    pub time: f32,
    /// Of two bodies, the lower index.
    pub body: u32,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// `clear` is a moment earlier, when the body had not yet touched.
    Wall {
        clear: f32,
    },
    Pair {
        other: u32,
        contact: Contact,
    },
}

impl Event {
    /// The other body, or for a wall the same one.
    pub fn other(&self) -> u32 {
        match self.kind {
            Kind::Wall { .. } => self.body,
            Kind::Pair { other, .. } => other,
        }
    }

    /// Events happen in this order. Ties go by index, so that no search order shows in the result.
    pub fn order(&self) -> (u32, u32, u32) {
        (self.time.to_bits(), self.body, self.other())
    }
}
