//! The screen round a lesson: the list, the words, the panes, the controls, the challenge and the
//! source.

mod chrome;
mod clock;
mod command;
mod controls;
mod header;
mod help;
mod keys;
mod layout;
mod listing;
mod page;
mod pane;
mod panel;
mod quiz;
mod state;

#[cfg(test)]
mod tests;

use image::RgbaImage;
use macroquad::prelude::*;

use self::command::{Command, Focus, Topic};
use self::keys::Arrows;
use self::layout::Part;
use self::page::Screen;
use self::panel::{Item, Panel};
use self::state::State;
use super::challenge::Progress;
use super::lessons::PAGES;
use super::pen::Pen;
use super::{LessonId, theme};
use crate::ui::{Input, Painter, Scroll, Surface};

/// Frames' worth of timing before a still is drawn.
const TIMINGS_FOR_A_STILL: usize = 60;

/// What the lab asks of the program round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Leave,
    /// Open the puzzle that uses this lesson.
    Puzzle(LessonId),
    /// Keep the news that this lesson's challenge is done.
    Keep {
        lesson: LessonId,
        predicted: bool,
    },
}

/// The lab, open at one lesson.
pub struct Lab {
    state: State,
    arrows: Arrows,
    /// For the desk of a large window, and for the topic that is shown.
    scrolls: [Scroll; 2],
    /// `None` until it has been read from the store.
    pub progress: Option<Progress>,
}

/// A picture of a lesson as it opens.
pub fn still(id: LessonId, size: UVec2) -> RgbaImage {
    let (mut painter, target) = (Painter::new(), render_target(size.x, size.y));
    painter.begin_on(&target);
    let mut lab = Lab::new(id);
    (0..TIMINGS_FOR_A_STILL).for_each(|_| lab.state.lesson.measure());
    painter.space = layout::space(painter.surface());
    let screen = lab.compose(painter.surface(), &Input::default());
    lab.show(&mut painter, &Input::default(), &screen);
    painter.read_back(&target)
}

/// Which of the lab's scrolls moves this part, if it can run long.
fn scroll_of(part: Part) -> Option<usize> {
    match part {
        Part::Desk => Some(0),
        Part::Topic(_) => Some(1),
        _ => None,
    }
}

impl Lab {
    pub fn new(id: LessonId) -> Self {
        Self {
            state: State::new(id),
            arrows: Arrows::default(),
            scrolls: Default::default(),
            progress: None,
        }
    }

    pub fn lesson(&self) -> LessonId {
        self.state.id
    }

    /// Runs and draws one frame, `seconds` after the last.
    pub fn frame(&mut self, painter: &mut Painter, input: &Input, seconds: f32) -> Vec<Request> {
        let surface = painter.surface();
        painter.space = layout::space(surface);
        let screen = self.compose(surface, input);
        let mut requests = Vec::from_iter(self.run(&screen, surface, input, seconds));
        let screen = self.compose(surface, input);
        let mut commands = self.show(painter, input, &screen);
        commands.extend(keys::commands(input));
        painter.use_interface_space();
        requests.extend((commands.into_iter()).filter_map(|it| self.obey(it, surface, input)));
        requests
    }

    fn compose(&mut self, surface: Surface, input: &Input) -> Screen {
        let progress = self.progress.as_ref().unwrap_or(const { &Progress::new() });
        page::compose(&mut self.state, progress, surface, input)
    }

    fn run(
        &mut self,
        screen: &Screen,
        surface: Surface,
        input: &Input,
        seconds: f32,
    ) -> Option<Request> {
        let (state, space) = (&mut self.state, layout::space(surface));
        self.arrows.read(input, seconds, &mut state.hand);
        let held = pane::read_drag(input, space, &screen.layout.panes, &mut state.hand);
        if let Some(pane) = held.filter(|_| state.hand.grab.is_some()) {
            state.hand.pane = pane;
        }
        let (predicted, lesson) = (state.run(seconds)?, state.id);
        let progress = self.progress.get_or_insert_default();
        progress.entry(lesson.name().into()).or_insert(predicted);
        if screen.layout.has(Part::TopicTabs) {
            (state.topic, self.scrolls[1]) = (Topic::Challenge, Scroll::default());
        }
        Some(Request::Keep { lesson, predicted })
    }

    /// Draws everything, and returns what was clicked.
    fn show(&mut self, painter: &mut Painter, input: &Input, screen: &Screen) -> Vec<Command> {
        painter.clear(theme::PAGE);
        for areas in &screen.layout.panes {
            let (stage, report) = (self.state.id.page().stage, &screen.reports[areas.index]);
            let draw = |pen: &mut Pen| self.state.lesson.draw(areas.index, pen);
            pane::show(painter, areas, stage, report, draw);
        }
        for &card in &screen.layout.cards {
            chrome::card(painter, card);
        }
        let show = |(part, panel): &(Part, Panel)| match scroll_of(*part) {
            Some(scroll) => self.show_scrolled(painter, input, panel, scroll),
            None => panel.show(painter, input, self.state.focus),
        };
        screen.panels.iter().filter_map(show).collect()
    }

    fn show_scrolled(
        &mut self,
        painter: &mut Painter,
        input: &Input,
        panel: &Panel,
        scroll: usize,
    ) -> Option<Command> {
        let (space, scroll, idle) = (painter.space, &mut self.scrolls[scroll], input.idle());
        let is_dragged = scroll.follow(input, space, panel.window, panel.height());
        // What is scrolled out of sight must not feel the pointer.
        let at = input.grip(space).unwrap_or(input.pointer(space));
        let input = if panel.window.contains(at) && !is_dragged {
            input
        } else {
            &idle
        };
        scroll.draw_bar(painter, panel.window, panel.height());
        painter.clip(Some(panel.window));
        painter.space.origin.y -= scroll.offset * space.scale;
        let clicked = panel.show(painter, input, self.state.focus);
        for (area, item) in &panel.items {
            if let Item::Slider(index) = *item {
                let mut control = self.state.lesson.controls().swap_remove(index);
                if controls::show_slider(painter, input, *area, &mut control) {
                    let label = control.label;
                    self.state.lesson.adjusted(label);
                }
            }
        }
        painter.space = space;
        painter.clip(None);
        clicked
    }

    fn obey(&mut self, command: Command, surface: Surface, input: &Input) -> Option<Request> {
        match (command, self.state.focus) {
            (Command::Leave, _) => return Some(Request::Leave),
            (Command::OpenPuzzle, _) => return Some(Request::Puzzle(self.state.id)),
            (Command::Open(id), _) => {
                (self.state, self.scrolls) = (State::new(id), Default::default())
            }
            (Command::TurnPage(way), _) => {
                let index = (self.state.id.0 + PAGES.len()).saturating_add_signed(way);
                self.obey(Command::Open(LessonId(index % PAGES.len())), surface, input);
            }
            (Command::TurnFocused(_), Some(Focus::Button(pressed))) => {
                self.state.focus = None;
                return self.obey(pressed, surface, input);
            }
            (Command::NextFocus, _) => self.next_focus(surface, input),
            (Command::NextListing, _) => self.next_listing(surface, input),
            (Command::Show(_) | Command::Predict(_) | Command::PredictAgain, _) => {
                self.scrolls[1] = Scroll::default();
                self.state.obey(command);
            }
            _ => self.state.obey(command),
        }
        None
    }

    /// Goes to the next control or button, through each topic in turn, and brings it into view.
    fn next_focus(&mut self, surface: Surface, input: &Input) {
        let mut stops: Vec<(Focus, Topic, Part, Rect, Rect)> = Vec::new();
        for topic in [Topic::Controls, Topic::Challenge, Topic::About] {
            self.state.topic = topic;
            for (part, panel) in self.compose(surface, input).panels.iter().rev() {
                for &(area, focus) in &panel.stops {
                    if stops.iter().all(|stop| stop.0 != focus) {
                        stops.push((focus, topic, *part, area, panel.window));
                    }
                }
            }
        }
        let now = stops
            .iter()
            .position(|stop| Some(stop.0) == self.state.focus);
        let (focus, topic, part, area, window) = stops[now.map_or(0, |it| it + 1) % stops.len()];
        (self.state.focus, self.state.topic) = (Some(focus), topic);
        if let Some(scroll) = scroll_of(part) {
            self.scrolls[scroll].reveal(area, window);
        }
    }

    /// Shows the source, then pages through each listing, and after the last, the lesson again.
    fn next_listing(&mut self, surface: Surface, input: &Input) {
        let panels = self.compose(surface, input).panels;
        let code = panels.iter().find(|it| it.0 == Part::Topic(Topic::Code));
        let (state, hidden) = (&mut self.state, std::mem::take(&mut self.scrolls[1].offset));
        match code {
            None => state.topic = Topic::Code,
            Some((_, panel)) if hidden + panel.window.h + 1.0 < panel.height() => {
                self.scrolls[1].offset = hidden + panel.window.h - 2.0 * theme::LETTER.y;
            }
            Some(_) => {
                state.listings.chosen = (state.listings.chosen + 1) % state.id.page().sources.len();
                if state.listings.chosen == 0 {
                    state.topic = Topic::About;
                }
            }
        }
    }
}
