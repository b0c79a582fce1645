//! Flattens groups into a list of layers, each with what it inherits.

use glam::Vec4;
use tiled::LayerType;

use super::context::Context;
use super::doubt::Doubt;
use super::names::Role;
use super::properties::Properties;
use super::settings::Settings;
use super::walls::{self, Verdict};
use super::{depth_words, misplaced, values};
use crate::collision::{Vec2, vec2};
use crate::level::report::{Place, Quoted, Report};
use crate::level::scenery::{Blend, Depth};

/// A layer's settings, with those that it inherits from its groups.
#[derive(Clone)]
pub struct Style {
    pub visible: bool,
    pub offset: Vec2,
    pub colour: Vec4,
    pub parallax: Vec2,
    pub blend: Blend,
    pub properties: Properties,
    pub settings: Settings,
    /// What its name, or a group's, suggests.
    pub depth_hint: Option<Depth>,
    /// Whether a group's name or class makes walls of the layers in it.
    is_in_wall_group: bool,
    /// Why its class, or a group, may make a wall of it.
    doubt: Option<Doubt>,
}

/// A layer that is not a group.
pub struct FlatLayer<'map> {
    pub tiled: tiled::Layer<'map>,
    pub index: usize,
    pub role: Role,
    pub style: Style,
    pub place: Place,
}

/// The map's layers from bottom to top.
pub fn flatten<'map>(
    map: &'map tiled::Map,
    context: &Context,
    file: &Place,
    report: &mut Report,
) -> Vec<FlatLayer<'map>> {
    let plain = Style {
        visible: true,
        offset: Vec2::ZERO,
        colour: Vec4::ONE,
        parallax: Vec2::ONE,
        blend: Blend::Normal,
        properties: Properties::default(),
        settings: Settings::default(),
        depth_hint: None,
        is_in_wall_group: false,
        doubt: None,
    };
    let members = |layers: Vec<tiled::Layer<'map>>, style: Style| {
        layers
            .into_iter()
            .rev()
            .map(move |layer| (layer, style.clone()))
    };
    let mut waiting: Vec<_> = members(map.layers().collect(), plain).collect();
    let mut flat = Vec::new();
    while let Some((tiled, outer)) = waiting.pop() {
        let place = file.named("layer", &tiled.name);
        let properties = context.properties(&tiled.properties, &tiled.user_type, &place, report);
        let settings = context.settings(&properties, "", report);
        let mut style = outer.apply_to(&tiled, properties, settings, context.scale);
        style.blend = blend(&tiled, &place, report).unwrap_or(style.blend);
        style.doubt = doubt(&tiled, style.doubt.take(), context);
        if let LayerType::Group(group) = tiled.layer_type() {
            // If some of its layers are named as walls, the others are their trimmings.
            let is_named = |layer: tiled::Layer| {
                Role::of(&layer.name) != Role::Other || is_wall(&layer, context)
            };
            style.is_in_wall_group |= is_wall(&tiled, context) && !group.layers().any(is_named)
                || context.walls.is_added(&tiled.name)
                || context.walls.is_added(&tiled.user_type);
            waiting.extend(members(group.layers().collect(), style));
        } else {
            let role = role(&tiled, &style, context);
            misplaced::check_layer(&tiled, role, &place, report);
            let layer = FlatLayer {
                tiled,
                index: flat.len(),
                role,
                style,
                place,
            };
            if context.walls.judge(&tiled.name) != Verdict::Negated {
                layer.check_name(report);
            }
            flat.push(layer);
        }
    }
    flat
}

/// Whether its name or its class says so.
fn is_wall(layer: &tiled::Layer, context: &Context) -> bool {
    let shapes_only = layer
        .as_object_layer()
        .is_some_and(|layer| layer.objects().all(|it| it.get_tile().is_none()));
    let verdicts = [&layer.name, &layer.user_type].map(|name| context.walls.judge(name));
    verdicts.iter().any(|verdict| verdict.is_wall(shapes_only))
}

/// `outer` is that of its group. A floor or a roof in the group "Buildings" is no wall.
fn doubt(layer: &tiled::Layer, outer: Option<Doubt>, context: &Context) -> Option<Doubt> {
    let of = |label: &str, kind: &str| {
        let doubt = Doubt::of_name(label, context)?;
        Some(doubt.about(format_args!("the layer, by its {kind} {},", Quoted(label))))
    };
    let is_group = layer.as_group_layer().is_some();
    let doubts = [
        of(
            &layer.user_type,
            if is_group { "group's class" } else { "class" },
        ),
        of(&layer.name, "group").filter(|_| is_group),
        outer.filter(|_| !walls::is_named_as_picture(&layer.name)),
    ];
    doubts.into_iter().flatten().reduce(Doubt::stronger)
}

fn role(layer: &tiled::Layer, style: &Style, context: &Context) -> Role {
    let is_added = [&layer.name, &layer.user_type]
        .map(|name| context.walls.is_added(name))
        .contains(&true);
    let is_negated = context.walls.judge(&layer.name) == Verdict::Negated;
    match Role::of(&layer.name) {
        role if is_added && !role.is_collision_layer() => Role::Walls,
        Role::Solution if context.conventions.classic || layer.as_object_layer().is_none() => {
            Role::Other
        }
        Role::Other if is_wall(layer, context) || style.is_in_wall_group && !is_negated => {
            Role::Walls
        }
        role => role,
    }
}

impl Style {
    fn apply_to(
        self,
        layer: &tiled::Layer,
        properties: Properties,
        settings: Settings,
        scale: f32,
    ) -> Self {
        /// Keeps the product of many groups' factors finite.
        const MOST_PARALLAX: Vec2 = Vec2::splat(1000.0);
        let tint = layer.tint_color.map_or([u8::MAX; 4], values::rgba);
        let tint = Vec4::from(tint.map(f32::from)) / 255.0;
        let parallax = self.parallax * vec2(layer.parallax_x, layer.parallax_y);
        Self {
            visible: self.visible && layer.visible,
            offset: self.offset + vec2(layer.offset_x, layer.offset_y) * scale,
            colour: self.colour * tint * Vec4::new(1.0, 1.0, 1.0, layer.opacity.clamp(0.0, 1.0)),
            parallax: parallax.clamp(-MOST_PARALLAX, MOST_PARALLAX),
            blend: self.blend,
            is_in_wall_group: self.is_in_wall_group,
            doubt: self.doubt,
            properties: properties.over(&self.properties),
            settings: settings.over(self.settings),
            depth_hint: depth_words::hint(&layer.name, self.depth_hint),
        }
    }
}

/// `None` if the layer leaves it to its group.
fn blend(layer: &tiled::Layer, place: &Place, report: &mut Report) -> Option<Blend> {
    match layer.blend_mode.as_str() {
        "" | "normal" => None,
        "multiply" => Some(Blend::Multiply),
        "add" => Some(Blend::Add),
        "screen" => Some(Blend::Screen),
        other => {
            let fault = format_args!("blend mode {} is drawn as normal", Quoted(other));
            report.warn(
                place,
                format_args!("{fault}. Choose multiply, add or screen"),
            );
            None
        }
    }
}

impl FlatLayer<'_> {
    /// Whether the game shows it.
    pub fn is_shown(&self) -> bool {
        self.style.visible && self.role.is_drawn()
    }

    /// Why its name, class, groups or properties suggest a wall.
    pub fn doubt(&self, context: &Context) -> Option<Doubt> {
        let own = Doubt::of_name(&self.tiled.name, context).map(|it| it.about("the layer"));
        (own.into_iter().chain(self.style.doubt.clone()))
            .reduce(Doubt::stronger)
            .or_else(|| Doubt::of_properties(&self.style.properties, context))
    }

    fn check_name(&self, report: &mut Report) {
        let fault = match (self.tiled.layer_type(), self.role) {
            (LayerType::Image(_), _) => return,
            (LayerType::Objects(_), Role::Farmable) => {
                "only a tile layer marks soil. Paint it on one".into()
            }
            (LayerType::Tiles(_), Role::Meteors) => {
                "meteors are points. Put them on an object layer".into()
            }
            (_, Role::Walls) => return,
            _ => match Role::near_miss(&self.tiled.name) {
                Some(meant) if Role::of(meant).is_barrier() => format!(
                    "the name means nothing to the game; did you mean {meant}? Rename it, or add --solid {} to the command",
                    Quoted(&self.tiled.name)
                ),
                Some(meant) => format!("the name means nothing to the game; did you mean {meant}?"),
                None => return,
            },
        };
        report.warn(&self.place, fault);
    }
}
