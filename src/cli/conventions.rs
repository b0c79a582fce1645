//! The flags that change how a map is read. Every command that takes a map has them.

use crate::level::Conventions;

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "conventions")]
pub struct Flags {
    /// Treat this layer, class or true property as a collision layer. May be repeated
    #[arg(long, value_name = "NAME")]
    pub solid: Vec<String>,
}

impl Flags {
    pub fn conventions(&self) -> Conventions {
        Conventions {
            classic: false,
            solid: self.solid.clone(),
        }
    }
}
