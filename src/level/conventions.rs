//! The choices that change how a map is read.

/// How to read a map. The default is today's conventions, with nothing added.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Conventions {
    /// Read it as release 1 did, so that a save or a replay of that release finds the same level.
    pub classic: bool,
    /// More names of layers, classes and true properties that make a wall.
    pub solid: Vec<String>,
}

#[cfg(test)]
impl Conventions {
    /// Those of release 1.
    pub fn classic() -> Self {
        Self {
            classic: true,
            solid: Vec::new(),
        }
    }
}
