//! What is drawn over the world for the player to read. All of it is in interface units.

mod banner;
mod bar;
mod cover;
mod hotbar;
mod markers;
mod pins;
mod prompts;
mod status;

use macroquad::prelude::*;

pub use super::framing::bar as bar_area;
use super::labels::Labels;
pub use super::plate::draw_plate;
use super::{Moment, Scene, forecast};
use crate::rules::{Deed, Mode};
use crate::sim::{Lane, Outcome, Phase};
use crate::ui::{Painter, Space, Style, inset, palette};
use cover::Cover;
pub use hotbar::{has_hotbar, item_under, slot_of};
pub use prompts::{KeyNames, draw_chore, draw_key_row, draw_prompt, lesson_text};

/// The gap between the edge of the screen and what lies along it.
pub const MARGIN: f32 = 5.0;
/// Text over the world.
pub const CAPTION: Style = Style::new(palette::CREAM).outlined();
/// The lower edge of the two top panels.
const TOP_ROW: f32 = 45.0;

/// In world pixels: the farmer's sprite from its position, and a comet's hearts from its top.
const FARMER: Rect = Rect::new(-24.0, -48.0, 48.0, 76.0);
const COMET_HEARTS: Rect = Rect::new(-100.0, -40.0, 200.0, 24.0);

/// What the markers and the pins point out.
#[derive(Clone, Copy)]
struct Guides<'a> {
    /// Where the world lies on the screen.
    world: Space,
    now: Moment<'a>,
    lanes: &'a [Lane],
    /// The next thing to learn, and its place in the world.
    lesson: Option<(Deed, Vec2)>,
}

/// Draws the display, and returns how far down from the top of the screen it reaches.
/// `keys` is given when a person is at the controls, to show what they do.
/// Labels keep off `taken`, where something else will be drawn.
pub fn draw(
    painter: &mut Painter,
    scene: &Scene,
    now: Moment,
    keys: Option<&KeyNames>,
    best: u32,
    taken: &[Rect],
) -> f32 {
    let is_free = now.state.outcome == Outcome::Playing && now.state.dialog.is_none();
    let prompt = keys.and_then(|_| now.world.prompt(&scene.forecast));
    let lesson = prompt.and_then(|prompt| Some((prompt.deed, prompt.at?)));
    let is_night = now.state.calendar.phase == Phase::Night;
    let lanes = if is_free && !is_night {
        now.world.lanes()
    } else {
        Vec::new()
    };
    let mut cover = Cover::new(painter.view());
    cover.add([pause_button(painter)]);
    cover.add(scene.under_thumbs(painter));
    let guides = Guides {
        world: scene.space,
        now,
        lanes: &lanes,
        lesson,
    };
    if is_free {
        markers::draw(painter, guides);
    }
    draw_pain(
        painter,
        f32::from(scene.effects.may_flash) * scene.effects.pain,
    );
    if now.world.rules().switches.building {
        let (bar, purse) = bar::draw(painter, now);
        cover.add([bar]);
        scene.effects.draw_coins(painter, scene.space, purse);
        draw_labels(painter, scene, now, taken);
    } else {
        draw_labels(painter, scene, now, taken);
        if now.world.mode() != Mode::Sandbox {
            cover.add(status::draw(painter, now, best));
        }
    }
    if !is_free {
        return cover.ceiling();
    }
    cover.add(hotbar::draw(
        painter,
        now,
        keys.is_none_or(|keys| !keys.are_buttons),
    ));
    cover.add(hotbar::draw_goods(painter, now));
    if let Some(keys) = keys {
        cover.add((!keys.are_buttons).then(|| prompts::draw_controls(painter, now, keys)));
        prompts::draw_chore(painter, scene.space, now, keys);
    }
    let note = banner::draw(painter, now, scene.room(painter)).or_else(|| {
        Some(prompts::draw_lesson(
            painter,
            now.world,
            prompt?.deed,
            keys?,
        ))
    });
    cover.add(note);
    pins::draw(painter, guides, &cover);
    cover.ceiling()
}

/// Popups and the forecast's numbers, clear of one another, the farmer and the comet's hearts.
fn draw_labels(painter: &mut Painter, scene: &Scene, now: Moment, taken: &[Rect]) {
    let mut labels = Labels::within(scene.room(painter));
    let comets = now.state.meteors.iter().filter(|meteor| meteor.blows > 0);
    let hearts = comets
        .map(|comet| COMET_HEARTS.offset(comet.position - Vec2::Y * comet.rock.mask().radius()));
    for area in hearts.chain([FARMER.offset(now.farmer())]) {
        labels.avoid(painter.space.area_under(scene.space.snap_rect(area)));
    }
    taken
        .iter()
        .chain(&scene.sign)
        .chain(&scene.under_thumbs(painter))
        .chain([&pause_button(painter)])
        .for_each(|&area| labels.avoid(area));
    scene.effects.draw_popups(painter, &mut labels, scene.space);
    if let Some(shown) = scene.shown_forecast(now) {
        let fixtures = now.world.terrain().fixtures.iter();
        let wells = fixtures.filter(|fixture| fixture.surface.pay > 0.0);
        let wells: Vec<_> = wells.map(|well| well.centre).collect();
        let has_coins = !now.world.rules().switches.free_pieces;
        forecast::draw_labels(painter, &mut labels, scene.space, shown, &wells, has_coins);
    }
}

/// Where the button that pauses lies.
pub fn pause_button(painter: &Painter) -> Rect {
    let side = painter.row_height();
    Rect::new(painter.view().right() - 2.0 - side, 1.0, side, side)
}

/// A red edge to the screen, after a hit.
fn draw_pain(painter: &mut Painter, pain: f32) {
    if pain > 0.0 {
        for width in [3.0, 7.0, 12.0, 18.0] {
            painter.outline(painter.view(), width, palette::RED.with_alpha(0.2 * pain));
        }
    }
}

/// A bar that is filled to `share`, from 0 to 1.
pub fn draw_bar(painter: &mut Painter, area: Rect, share: f32, colour: Color) {
    painter.fill(area, palette::INK);
    let inside = inset(area, Vec2::ONE);
    painter.fill(inside, palette::SLATE);
    painter.fill(
        Rect {
            w: (inside.w * share.clamp(0.0, 1.0)).round(),
            ..inside
        },
        colour,
    );
}

/// Minutes and seconds, such as `1:07`.
pub fn clock_text(ticks: u64) -> String {
    let seconds = ticks / u64::from(crate::tick::TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
