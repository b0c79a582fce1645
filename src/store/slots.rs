//! Reads and writes a file by name, stepping round any that cannot be read.
//!
//! `settings` lives in `settings.json`. While that is damaged or from a newer version, it lives
//! in `settings.2.json`, and so on.

use super::error::Fault;
use super::format::{self, Format};
use super::{Store, StoreError};

const SLOTS: usize = 20;

/// The outcome of a look through one name's slots.
struct Search<T> {
    /// The first readable file, else the first free name.
    slot: Option<String>,
    value: Option<T>,
    /// One for each unusable file met on the way.
    notes: Vec<StoreError>,
}

impl Store {
    /// The stored value, if any, and a note for each file that had to be passed over.
    pub(super) fn read<T: Format>(&self, name: &str) -> (Option<T>, Vec<StoreError>) {
        let Search { value, notes, .. } = self.search(name);
        (value, notes)
    }

    pub(super) fn write<T: Format>(&self, name: &str, value: &T) -> Result<(), StoreError> {
        let Search { slot, notes, .. } = self.search::<T>(name);
        let Some(slot) = slot else {
            return Err(StoreError::new(format_args!(
                "Could not save: {}",
                notes[0]
            )));
        };
        let written = format::encode(value).and_then(|bytes| self.storage.write(&slot, &bytes));
        written.map_err(|error| self.failure("save", &slot, &error))
    }

    pub(super) fn remove<T: Format>(&self, name: &str) -> Result<(), StoreError> {
        while let Search {
            slot: Some(slot),
            value: Some(_),
            ..
        } = self.search::<T>(name)
        {
            self.storage
                .remove(&slot)
                .map_err(|error| self.failure("remove", &slot, &error))?;
        }
        Ok(())
    }

    fn search<T: Format>(&self, name: &str) -> Search<T> {
        let mut search = Search {
            slot: None,
            value: None,
            notes: Vec::new(),
        };
        for slot in (1..=SLOTS).map(|number| slot_name(name, number)) {
            match self.read_slot(&slot) {
                Ok(None) => search.slot = search.slot.or(Some(slot)),
                Ok(value) => {
                    return Search {
                        slot: Some(slot),
                        value,
                        ..search
                    };
                }
                Err(fault) => search.notes.push(StoreError::new(format_args!(
                    "{} {fault}. It is kept untouched.",
                    self.storage.place(&slot)
                ))),
            }
        }
        // Every slot fails alike when the folder itself is out of reach.
        if search.slot.is_none() {
            search.notes.truncate(1);
        }
        search
    }

    fn read_slot<T: Format>(&self, slot: &str) -> Result<Option<T>, Fault> {
        self.storage
            .read(slot)?
            .map(|bytes| format::decode(&bytes))
            .transpose()
    }

    fn failure(&self, deed: &str, slot: &str, error: &std::io::Error) -> StoreError {
        let place = self.storage.place(slot);
        StoreError::new(format_args!(
            "Could not {deed} {place}: {error}. Make room, or allow writing there."
        ))
    }
}

fn slot_name(name: &str, number: usize) -> String {
    match number {
        1 => format!("{name}.json"),
        _ => format!("{name}.{number}.json"),
    }
}
