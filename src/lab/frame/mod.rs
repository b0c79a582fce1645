//! The screen round a lesson: the list, the words, the panes, the controls and the source.

mod chrome;
mod clock;
mod controls;
mod header;
mod help;
mod keys;
mod layout;
mod listing;
mod pane;

#[cfg(test)]
mod tests;

use image::RgbaImage;
use macroquad::prelude::*;

use self::clock::Clock;
use self::keys::{Arrows, Command};
use self::layout::{Layout, Needs};
use self::listing::Listings;
use super::control::Setting;
use super::hand::Hand;
use super::lesson::Lesson;
use super::lessons::PAGES;
use super::pen::Pen;
use super::{LessonId, theme};
use crate::collision::Aabb;
use crate::ui::{Input, Painter};

/// Frames' worth of timing before a still is drawn.
const TIMINGS_FOR_A_STILL: usize = 60;

/// The lab, open at one lesson.
pub struct Lab {
    id: LessonId,
    lesson: Box<dyn Lesson>,
    clock: Clock,
    hand: Hand,
    arrows: Arrows,
    listings: Listings,
    /// The control that the keys work.
    focus: Option<usize>,
}

/// A picture of a lesson as it opens.
pub fn still(id: LessonId, size: UVec2) -> RgbaImage {
    let (mut painter, target) = (Painter::new(), render_target(size.x, size.y));
    painter.begin_on(&target);
    let mut lab = Lab::new(id);
    (0..TIMINGS_FOR_A_STILL).for_each(|_| lab.lesson.measure());
    painter.space = layout::space(painter.pixels());
    let layout = lab.layout(painter.view().size());
    lab.show(&mut painter, &Input::default(), &layout);
    painter.read_back(&target)
}

impl Lab {
    pub fn new(id: LessonId) -> Self {
        let page = id.page();
        let stage = Aabb::new(Vec2::ZERO, page.stage);
        Self {
            id,
            lesson: (page.open)(),
            clock: Clock::new(page.opens_paused),
            hand: Hand {
                stage,
                ..Hand::default()
            },
            arrows: Arrows::default(),
            listings: Listings::new(page.sources),
            focus: None,
        }
    }

    pub fn lesson(&self) -> LessonId {
        self.id
    }

    /// Runs and draws one frame, `seconds` after the last. Returns false when it is time to leave.
    pub fn frame(&mut self, painter: &mut Painter, input: &Input, seconds: f32) -> bool {
        painter.space = layout::space(painter.pixels());
        let layout = self.layout(painter.view().size());
        self.arrows.read(input, seconds, &mut self.hand);
        let idle = input.idle();
        let covered = self.listings.has_pointer(input, painter.space, &layout);
        let held = pane::read_drag(
            if covered { &idle } else { input },
            painter.space,
            &layout,
            &mut self.hand,
        );
        if let Some(pane) = held.filter(|_| self.hand.grab.is_some()) {
            self.lesson.grabbed_in(pane);
        }
        self.lesson.handle(&mut self.hand);
        if self.hand.pointer.is_none() || self.lesson.runs_while_held() {
            for _ in 0..self.clock.ticks_due(seconds, self.lesson.pace()) {
                self.lesson.tick();
            }
        }
        self.lesson.measure();

        let mut commands = self.show(painter, input, &layout);
        commands.extend(keys::commands(input));
        painter.use_interface_space();
        let leaving = commands.contains(&Command::Leave);
        commands.into_iter().for_each(|command| self.obey(command));
        !leaving
    }

    fn layout(&mut self, screen: Vec2) -> Layout {
        let (page, reports) = (self.id.page(), self.lesson.reports());
        let needs = Needs {
            page,
            panes: reports.len(),
            formula_lines: reports
                .iter()
                .map(|report| report.lines.len())
                .max()
                .unwrap_or(0),
            control_widths: self.lesson.controls().iter().map(controls::width).collect(),
            source_lines: self.listings.longest(),
        };
        Layout::new(screen, &needs)
    }

    /// Draws everything, and returns what was clicked.
    fn show(&mut self, painter: &mut Painter, input: &Input, layout: &Layout) -> Vec<Command> {
        let page = self.id.page();
        painter.clear(theme::PAGE);
        let mut commands = Vec::from_iter(header::show(painter, input, layout, self.id));
        for (index, report) in self.lesson.reports().iter().enumerate() {
            let draw = |pen: &mut Pen| self.lesson.draw(index, pen);
            pane::show(painter, &layout.panes[index], page.stage, report, draw);
        }
        // An open listing lies over the controls, which must not feel its clicks.
        let idle = input.idle();
        let covered = self.listings.has_pointer(input, painter.space, layout);
        let under = if covered { &idle } else { input };
        chrome::card(painter, layout.desk);
        commands.extend(self.clock.show(painter, under, layout.transport));
        let mut offered = self.lesson.controls();
        let used = controls::show(painter, under, &layout.controls, &mut offered, self.focus);
        if let Some(label) = used {
            self.lesson.adjusted(label);
        }
        header::hints(painter, input, layout, page);
        self.listings.show(painter, input, layout);
        commands
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Leave => {}
            Command::Open(id) => *self = Self::new(id),
            Command::TurnPage(way) => {
                let index = (self.id.0 + PAGES.len()).saturating_add_signed(way) % PAGES.len();
                *self = Self::new(LessonId(index));
            }
            Command::Reset => {
                self.lesson = (self.id.page().open)();
                self.clock.linger();
            }
            Command::Pause => self.clock.toggle_pause(),
            Command::Slow => self.clock.toggle_slow(),
            Command::Step => {
                self.clock.pause();
                self.lesson.tick();
            }
            Command::NextThing => self.hand.chosen += 1,
            Command::NextListing => self.listings.next(),
            Command::NextControl => {
                let count = self.lesson.controls().len();
                self.focus = Some(self.focus.map_or(0, |index| (index + 1) % count));
            }
            Command::TurnControl(way) => self.turn_control(way, |_| true),
            Command::Slide(way) => {
                self.turn_control(way, |setting| matches!(setting, Setting::Slider { .. }))
            }
        }
    }

    fn turn_control(&mut self, way: isize, applies: fn(&Setting) -> bool) {
        let mut control = self
            .lesson
            .controls()
            .swap_remove(*self.focus.get_or_insert(0));
        if applies(&control.setting) {
            control.turn(way);
            let label = control.label;
            self.lesson.adjusted(label);
        }
    }
}
