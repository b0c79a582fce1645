//! The choices that change how a map is read.

use super::limits;

/// How to read a map. The default is today's conventions, with nothing added.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Conventions {
    /// Read it as release 1 did, so that a save or a replay of that release finds the same level.
    pub classic: bool,
    /// More names of layers, classes and true properties that make a wall.
    pub solid: Vec<String>,
}

impl Conventions {
    /// Adds those of `names` that are new.
    pub(super) fn add_solid(&mut self, names: &[String]) {
        for name in names.iter().take(limits::LIST) {
            if !self.solid.contains(name) {
                self.solid.push(name.clone());
            }
        }
    }

    /// Those of release 1.
    #[cfg(test)]
    pub fn classic() -> Self {
        Self {
            classic: true,
            solid: Vec::new(),
        }
    }
}
