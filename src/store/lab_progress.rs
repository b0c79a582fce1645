//! Which of the lab's challenges have been done.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::{Store, StoreError};

const NAME: &str = "lab";

#[derive(Default, Serialize, Deserialize)]
struct LabProgress {
    /// By the lesson's name. A name that this release lacks is kept.
    done: BTreeMap<String, Done>,
}

#[derive(Serialize, Deserialize)]
struct Done {
    /// Whether the prediction was right, the first time that it was done.
    predicted: bool,
}

impl Format for LabProgress {
    const KIND: &'static str = "lab";
    const VERSION: u64 = 1;
}

impl Store {
    /// For each lesson whose challenge is done, whether it was rightly predicted; and a note for
    /// each file that had to be passed over.
    pub fn lab_progress(&self) -> (BTreeMap<String, bool>, Vec<StoreError>) {
        let (progress, notes) = self.read::<LabProgress>(NAME);
        let done = progress.unwrap_or_default().done.into_iter();
        (done.map(|(name, it)| (name, it.predicted)).collect(), notes)
    }

    /// Adds to the file as it is now, so that what another window has done is kept.
    pub fn record_challenge(&self, lesson: &str, predicted: bool) -> Result<(), StoreError> {
        let mut progress = self.read::<LabProgress>(NAME).0.unwrap_or_default();
        if progress.done.contains_key(lesson) {
            return Ok(());
        }
        progress.done.insert(lesson.into(), Done { predicted });
        self.write(NAME, &progress)
    }
}
