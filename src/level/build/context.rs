//! What every step of building a level needs to know.

use super::names;
use super::properties::{Classes, Properties};
use super::settings::Settings;
use super::surface::{self, Summary};
use super::values;
use super::walls::{Verdict, Walls};
use crate::collision::Vec2;
use crate::level::Conventions;
use crate::level::report::{Place, Report};

pub struct Context {
    pub conventions: Conventions,
    pub classes: Classes,
    pub walls: Walls,
    /// World pixels for each of the map's own.
    pub scale: f32,
    /// One cell of the grid, in world pixels.
    pub tile_size: Vec2,
}

impl Context {
    /// The properties that a layer, a tile or an object sets itself, checked for typos.
    pub fn own(&self, set: &tiled::Properties, place: &Place, report: &mut Report) -> Properties {
        let own = self.classes.own(set, place);
        self.solid_by_property(&own);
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

    /// `class` is that of whatever has the properties.
    pub fn settings(&self, properties: &Properties, class: &str, report: &mut Report) -> Settings {
        let mut settings = Settings::read(properties, self.scale, report);
        settings.by_name = self
            .solid_by_property(properties)
            .or(self.solid_by_label(class, false));
        if !self.conventions.classic {
            settings.collides = properties.flag(&["collides"], report) == Some(true);
            settings.surface = Summary::read(properties, report);
        }
        settings
    }

    /// What a class or a name says of being solid.
    pub fn solid_by_label(&self, label: &str, is_shape: bool) -> Option<bool> {
        match self.walls.judge(label) {
            Verdict::Negated => Some(false),
            verdict => verdict.is_wall(is_shape).then_some(true),
        }
    }

    /// What a property such as `isBlocking`, `walkable` or `noCollision` says. This marks it as used.
    fn solid_by_property(&self, properties: &Properties) -> Option<bool> {
        let others = properties.entries().filter(|(name, ..)| {
            !names::is_any(name, &["solid", "collides"]) || self.walls.is_added(name)
        });
        let said = others.filter_map(|(name, value, is_used)| {
            if self.walls.is_added_with(name, &values::text(value)) {
                is_used.set(true);
                return Some(true);
            }
            let is_on = values::switch(value).or(self.walls.is_added(name).then_some(true))?;
            let solid = match self.walls.judge(name) {
                Verdict::Wall => is_on,
                Verdict::Open => !is_on,
                Verdict::Negated if is_on => false,
                _ => return None,
            };
            is_used.set(true);
            Some(solid)
        });
        said.reduce(|first, _| first)
    }
}
