//! Lays out and draws all that building shows, and keeps the table clear of it.

use macroquad::prelude::*;

use super::advice::{self, Pointing};
use super::entries::{Entry, entries, is_puzzle};
use super::gestures::shortcut;
use super::ghost::{Caption, Ghost};
use super::hand::{Grip, Hand, Tool, reach};
use super::layout::{Layout, Room};
use super::palette::{self, Marks};
use crate::app::shell::Shell;
use crate::app::stage::Stage;
use crate::collision::Aabb;
use crate::input::{Device, Input};
use crate::level::{TILE, printable};
use crate::rules::Deed;
use crate::sim::{Phase, Prompt, World};
use crate::ui::palette::{CREAM, GOLD, GREY, NIGHT, PINK, SLATE};
use crate::ui::{self, Painter};
use crate::view::hud::{self, KeyNames};

const CARD_SECONDS: f32 = 3.5;
const NOTICE_SECONDS: f32 = 2.0;
const SECONDS_PER_LETTER: f32 = 0.05;
/// With tiles smaller than this, in interface units, the palette offers to zoom.
const SMALL_TILE: f32 = 24.0;
/// How far a caption keeps clear of a finger.
const FINGER: f32 = 22.0;
/// The keys are listed for this long at the start of a night.
const NIGHT_HINT_TICKS: u32 = 240;

#[derive(Default)]
pub struct Display {
    pub layout: Layout,
    pub ghost: Ghost,
    pub lesson: Option<Prompt>,
    /// The button of the palette that the keys have reached.
    pub focus: Option<Entry>,
    pub shows_hint: bool,
    /// Of the palette's tools.
    pub page: usize,
    /// What the touch controls must keep out of, in screen pixels.
    pub touch_margins: RectOffset,
    caption: Option<Caption>,
    /// Each with the seconds that it has left.
    notice: Option<(String, f32)>,
    card: Option<(Entry, f32)>,
    seconds: f32,
}

impl Display {
    /// Says why something was not done.
    pub fn say(&mut self, text: impl Into<String>) {
        let text = text.into();
        let seconds = NOTICE_SECONDS + SECONDS_PER_LETTER * text.len() as f32;
        self.notice = Some((text, seconds));
    }

    pub fn hush(&mut self) {
        self.notice = None;
    }

    /// Shows an entry's card for a while, for those who cannot hover.
    pub fn introduce(&mut self, entry: Entry) {
        self.card = Some((entry, CARD_SECONDS));
        self.page = self.layout.page_of(entry).unwrap_or(self.page);
    }

    pub fn close_card(&mut self) {
        self.card = None;
    }

    pub fn arrange(
        &mut self,
        shell: &Shell,
        input: &Input,
        stage: &mut Stage,
        hand: &Hand,
        has_palette: bool,
    ) {
        self.seconds = (self.seconds + shell.seconds) % 60.0;
        self.notice
            .take_if(|(_, left)| count_down(left, shell.seconds));
        self.card
            .take_if(|(_, left)| count_down(left, shell.seconds));

        let (painter, world, scene) = (&shell.painter, &stage.world, &mut stage.scene);
        let (screen, scale) = (painter.view().size(), painter.space.scale);
        let is_touch = input.device == Device::Touch;
        let can_zoom = (screen / reach(world).size()).min_element() * TILE
            < SMALL_TILE.max(painter.least_target());
        let entries = match has_palette {
            true => entries(world, is_touch, can_zoom),
            false => Vec::new(),
        };
        let controls = scaled(shell.controls.touch.margins, f32::from(is_touch) / scale);
        let room = Room {
            screen,
            target: painter.least_target(),
            is_touch,
            controls,
        };
        self.layout = Layout::new(room, entries, self.page);
        let Layout { table, advice, .. } = self.layout;
        scene.side_margins = [table.x, screen.x - table.right()];
        scene.bottom_margin = Some(screen.y - table.bottom());
        let taken = if has_palette {
            screen - vec2(advice.right(), advice.y)
        } else {
            Vec2::ZERO
        };
        let top = hud::pause_button(painter).bottom();
        self.touch_margins = scaled(RectOffset::new(0.0, taken.x, top, taken.y), scale);

        let is_day = world.state().calendar.phase == Phase::Day;
        self.lesson = (world.prompt(&scene.forecast))
            .filter(|prompt| is_day || prompt.deed != Deed::StartNight);
        let trial = hand.trial(world).filter(|_| world.may_build());
        self.ghost.judge(trial, world, scene);
    }

    /// Places the caption, and returns all that the table's labels must keep off.
    pub fn place_caption(
        &mut self,
        painter: &Painter,
        stage: &Stage,
        hand: &Hand,
        pointing: Pointing,
    ) -> Vec<Rect> {
        let side = 0.8 * painter.row_height();
        let knob = self.ghost.handle(painter, stage, hand);
        let knob = knob.map(|(_, knob)| ui::rect(Aabb::from_centre(knob, Vec2::splat(side))));
        // While a sweep goes on, its work speaks for itself.
        let is_sweeping = matches!(hand.grip, Some(Grip::Sweep(Some(_)) | Grip::Paint));
        let is_wanted = has_cursor(hand, pointing) && !is_sweeping && stage.world.may_build();
        let lift = if pointing == Pointing::Finger {
            FINGER
        } else {
            0.0
        };
        let words = self.ghost.caption(&stage.world, hand).filter(|_| is_wanted);
        let place = (self.layout.table, lift);
        self.caption = words.map(|words| Caption::new(painter, stage, words, place, knob));
        self.caption
            .iter()
            .map(|own| own.area)
            .chain(knob)
            .collect()
    }

    pub fn draw(
        &self,
        shell: &mut Shell,
        input: &Input,
        stage: &Stage,
        hand: &Hand,
        pointing: Pointing,
        is_clock_running: bool,
    ) {
        let (painter, world, layout) = (&mut shell.painter, &stage.world, &self.layout);
        let pulse = 0.5 + 0.5 * (self.seconds * std::f32::consts::TAU).sin();
        if let Some(at) = self.lesson.and_then(|prompt| prompt.at) {
            draw_target(painter, stage, at, pulse);
        }
        if world.may_build() {
            self.draw_on_table(painter, input, stage, hand, pointing);
        }
        let (text, colour) = self.advice(world, hand, input, pointing, is_clock_running);
        if !layout.slots.is_empty() {
            painter.fill(layout.palette, NIGHT);
            painter.fill(layout.advice, NIGHT);
            painter.fill(
                Rect {
                    h: 1.0,
                    ..layout.advice
                },
                SLATE,
            );
        }
        advice::draw(
            painter,
            layout.advice,
            &text,
            colour,
            layout.slots.is_empty(),
        );

        let is_hovering = pointing == Pointing::Mouse && hand.grip.is_none();
        let hovered = layout
            .entry_at(input.pointer(painter.space))
            .filter(|_| is_hovering);
        let taught = self
            .lesson
            .and_then(|prompt| advice::taught_entry(world, prompt.deed));
        let marks = Marks {
            focus: hovered.or(self.focus),
            taught: taught
                .filter(|&entry| entry != Entry::Tool(hand.tool))
                .map(|entry| (entry, pulse)),
        };
        palette::draw(painter, input, layout, stage, hand, &marks);
        // A mouse has read the card on its way to the slot.
        let introduced = self
            .card
            .filter(|_| pointing != Pointing::Mouse)
            .map(|(entry, _)| entry);
        if let Some(entry) = marks.focus.or(introduced) {
            let key = shortcut(entry).and_then(|action| input.label(action));
            palette::draw_card(painter, layout, world, entry, &key.unwrap_or_default());
        }
    }

    fn draw_on_table(
        &self,
        painter: &mut Painter,
        input: &Input,
        stage: &Stage,
        hand: &Hand,
        pointing: Pointing,
    ) {
        self.ghost
            .draw(painter, stage, hand, has_cursor(hand, pointing));
        match &self.caption {
            Some(caption) => caption.draw(painter),
            None if hand.tool == Tool::Walk => hud::draw_chore(
                painter,
                stage.scene.space,
                stage.moment(),
                &KeyNames::of(input),
            ),
            None => {}
        }
    }

    fn advice(
        &self,
        world: &World,
        hand: &Hand,
        input: &Input,
        pointing: Pointing,
        is_clock_running: bool,
    ) -> (String, Color) {
        let date = &world.state().calendar;
        let hint = world.level().game.hint.as_ref().filter(|_| self.shows_hint);
        let left = world
            .phase_ticks()
            .map(|ticks| ticks.saturating_sub(date.clock));
        let left = left.filter(|_| is_clock_running && date.phase == Phase::Day);
        // What is owed can wait while there is a piece to work on.
        let is_at_work = hand.is_full() || hand.piece_under(world).is_some();
        let lesson = self
            .lesson
            .filter(|prompt| prompt.deed != Deed::Pay || !is_at_work);
        if let Some((text, _)) = &self.notice {
            (text.clone(), PINK)
        } else if let Some(hint) = hint {
            (printable(hint), GOLD)
        } else if let Some(ticks) = left {
            let time = hud::clock_text(ticks.into());
            (
                format!("Night falls in {time}. The clock stops as soon as you do anything."),
                CREAM,
            )
        } else if let Some(prompt) = lesson {
            (advice::lesson(world, prompt, input, pointing), GOLD)
        } else if world.may_build() || is_puzzle(world) || date.clock < NIGHT_HINT_TICKS {
            (advice::hints(world, hand, input, pointing), GREY)
        } else {
            (String::new(), GREY)
        }
    }
}

/// The keys that walk the farmer move no cursor.
fn has_cursor(hand: &Hand, pointing: Pointing) -> bool {
    hand.tool != Tool::Walk || pointing != Pointing::Buttons
}

fn scaled(edges: RectOffset, by: f32) -> RectOffset {
    let [left, right, top, bottom] =
        [edges.left, edges.right, edges.top, edges.bottom].map(|edge| edge * by);
    RectOffset::new(left, right, top, bottom)
}

/// Returns whether the time is up.
fn count_down(left: &mut f32, seconds: f32) -> bool {
    *left -= seconds;
    *left <= 0.0
}

/// A ring round the place that a lesson speaks of. It hides nothing.
fn draw_target(painter: &mut Painter, stage: &Stage, at: Vec2, pulse: f32) {
    let world = stage.scene.space;
    let centre = painter.space.under(world.to_screen(at));
    let radius = 0.6 * TILE * world.scale / painter.space.scale + 3.0 * pulse;
    painter.ring(centre, radius + 1.0, 4.0, NIGHT.with_alpha(0.6));
    painter.ring(centre, radius, 2.0, GOLD);
}
