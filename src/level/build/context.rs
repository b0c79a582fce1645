//! What every step of building a level needs to know.

use super::properties::{Classes, Properties};
use super::settings::Settings;
use super::surface::{self, Summary};
use crate::collision::Vec2;
use crate::level::Conventions;
use crate::level::report::{Place, Report};

pub struct Context {
    pub conventions: Conventions,
    pub classes: Classes,
    /// World pixels for each of the map's own.
    pub scale: f32,
    /// One cell of the grid, in world pixels.
    pub tile_size: Vec2,
}

impl Context {
    /// The properties that a layer, a tile or an object sets itself, checked for typos.
    pub fn own(&self, set: &tiled::Properties, place: &Place, report: &mut Report) -> Properties {
        let own = self.classes.own(set, place);
        own.warn_of_typos(&Settings::NAMES, report);
        own.warn_of_typos(&surface::NAMES, report);
        own
    }

    /// Those properties, and the defaults of its class.
    pub fn properties(
        &self,
        set: &tiled::Properties,
        class: &str,
        place: &Place,
        report: &mut Report,
    ) -> Properties {
        (self.own(set, place, report)).over(&self.classes.defaults(class))
    }

    pub fn settings(&self, properties: &Properties, report: &mut Report) -> Settings {
        let mut settings = Settings::read(properties, self.scale, report);
        if !self.conventions.classic {
            settings.surface = Summary::read(properties, report);
        }
        settings
    }
}
