//! Signs, and text that lies on the ground.

use tiled::{HorizontalAlignment, ObjectShape, VerticalAlignment};

use crate::collision::vec2;
use crate::level::build::context::Context;
use crate::level::build::layers::FlatLayer;
use crate::level::build::objects::Object;
use crate::level::build::values;
use crate::level::game::{GroundText, MapGame, Sign};
use crate::level::limits;
use crate::level::report::{Fault, Report, printable};

/// Adds the object's text, if it has any. Returns whether it had.
pub fn add(
    game: &mut MapGame,
    layer: &FlatLayer,
    object: &Object,
    context: &Context,
    report: &mut Report,
) -> Result<bool, Fault> {
    let before = game.signs.len() + game.ground_texts.len();
    let mut clean = |text: &str| {
        if text.chars().nth(limits::TEXT).is_some() {
            let fault = format_args!("its text is cut at the limit of {} letters", limits::TEXT);
            report.warn(&object.place(layer), format_args!("{fault}. Shorten it"));
        }
        let text = String::from_iter(text.chars().take(limits::TEXT)).replace('\t', " ");
        Vec::from_iter(text.lines().map(printable)).join("\n")
    };
    if let ObjectShape::Text {
        text,
        pixel_size,
        wrap,
        color,
        halign,
        valign,
        ..
    } = &object.tiled.shape
        && layer.style.visible
        && object.tiled.visible
    {
        let mut colour = values::rgba(*color);
        colour[3] = (f32::from(colour[3]) * layer.style.colour.w * object.opacity()) as u8;
        game.ground_texts.push(GroundText {
            text: clean(text),
            transform: object.world_frame(layer),
            size: object.rectangle.size(),
            letter_height: (*pixel_size).clamp(1, 512) as f32 * context.scale,
            colour,
            wraps: *wrap,
            alignment: vec2(
                match halign {
                    HorizontalAlignment::Left | HorizontalAlignment::Justify => 0.0,
                    HorizontalAlignment::Center => 0.5,
                    HorizontalAlignment::Right => 1.0,
                },
                match valign {
                    VerticalAlignment::Top => 0.0,
                    VerticalAlignment::Center => 0.5,
                    VerticalAlignment::Bottom => 1.0,
                },
            ),
        });
    }
    if let Some(text) = object.properties.text("text", &mut Report::default()) {
        game.signs.push(Sign {
            area: object.marked_area(layer),
            text: clean(&text),
        });
    }
    let count = game.signs.len() + game.ground_texts.len();
    if count > limits::SIGNS {
        return Err(layer
            .place
            .past_limit("signs and text objects", limits::SIGNS));
    }
    Ok(count > before)
}
