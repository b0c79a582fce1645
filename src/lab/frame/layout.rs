//! Where everything goes, in lab units: one is a dot of the code font, and never less than a point.
//!
//! A large window shows the whole page. A smaller one has tabs for its topics: under the panes,
//! or beside them if it is low. Where the panes would be too small together, it shows one.

use macroquad::prelude::*;

use super::chrome::{GAP, wrapped};
use super::command::Topic;
use crate::lab::lesson::Page;
use crate::lab::source::COLUMNS;
use crate::lab::theme::LETTER;
use crate::ui::{Space, Surface, inset, least_scale};

pub const VERDICT_HEIGHT: f32 = 26.0;
/// The longest line of a formula, in letters, in a lesson of two, three or four panes.
pub const FORMULA_COLUMNS: [usize; 3] = [48, 34, 26];
/// The rows kept for lines that run over, where a pane is narrower than that.
const SPARE_ROWS: usize = 2;
const HEADING_HEIGHT: f32 = 24.0;
const MARGIN: f32 = 3.0;

/// The screen is enlarged while it has this many units: long side, short side.
const LEAST_ROOM: (f32, f32) = (900.0, 580.0);
const LEAST_WIDE: Vec2 = vec2(1260.0, 690.0);
/// A window this large has room for the source and the challenge at twice the size.
const LEAST_ROOMY: Vec2 = vec2(1900.0, 980.0);
/// A sideways window that is lower than this has its topics beside the panes.
const LEAST_STACKED: f32 = 500.0;
/// From this width, the clock's buttons are always in view.
const LEAST_FOR_TRANSPORT: f32 = 740.0;
const TITLE_WIDTH: f32 = 236.0;
const LINK_WIDTH: f32 = 200.0;
const ANSWERS_WIDTH: f32 = 380.0;
/// The least and the most width of a topic beside the panes.
const SIDE_WIDTH: (f32, f32) = (240.0, 340.0);
/// The panes leave this much height for what is under them.
const LEAST_TOPIC: f32 = 140.0;
const LEAST_DESK: f32 = 200.0;
/// Panes are shown together only if each stage has the area of a square with this side.
const LEAST_STAGE: f32 = 155.0;
/// Art is crisp when the zoom is a multiple of this, which is worth a slightly smaller stage.
const CRISP_ZOOM: f32 = 0.5;
const WORTH_SHRINKING_TO: f32 = 0.9;

pub fn space(surface: Surface) -> Space {
    let sides = vec2(surface.pixels.max_element(), surface.pixels.min_element());
    let fit = (sides / Vec2::from(LEAST_ROOM)).min_element().floor();
    Space::world(fit.max(least_scale(surface)), Vec2::ZERO)
}

pub struct Needs {
    pub page: &'static Page,
    pub panes: usize,
    pub formula_lines: usize,
    /// The pane and the topic to show, where not all fit.
    pub pane: usize,
    pub topic: Topic,
}

/// What goes in one area of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    WideBar,
    NarrowBar,
    PaneTabs,
    TopicTabs,
    Transport,
    Title,
    Intro,
    PuzzleLink,
    ChallengeWords,
    ChallengeButtons,
    /// The controls, with the first hint and the keys.
    Desk,
    Topic(Topic),
}

#[derive(Default)]
pub struct Layout {
    pub parts: Vec<(Part, Rect)>,
    /// Backgrounds for some of the parts.
    pub cards: Vec<Rect>,
    pub panes: Vec<PaneAreas>,
    /// The least side of anything that is pressed.
    pub target: f32,
    /// Lab units to a dot of the source's and the challenge's letters.
    pub text_size: f32,
}

pub struct PaneAreas {
    pub index: usize,
    pub card: Rect,
    /// A pane that is shown alone has tabs instead.
    pub heading: Option<Rect>,
    pub stage: Rect,
    pub readout: Rect,
}

impl Layout {
    pub fn new(surface: Surface, needs: &Needs) -> Self {
        let space = space(surface);
        let screen = (surface.pixels / space.scale).floor();
        let rest = inset(Rect::new(0.0, 0.0, screen.x, screen.y), Vec2::splat(MARGIN));
        let is_roomy = screen.cmpge(LEAST_ROOMY).all();
        let mut layout = Self {
            // A slider needs room for its label over its knob.
            target: space.least_target(surface).max(36.0),
            text_size: if is_roomy { 2.0 } else { 1.0 },
            ..Self::default()
        };
        if screen.cmpge(LEAST_WIDE).all() {
            layout.wide(rest, needs);
        } else if screen.x > screen.y && screen.y < LEAST_STACKED {
            layout.sideways(rest, needs);
        } else {
            layout.stacked(rest, needs);
        }
        layout
    }

    pub fn has(&self, part: Part) -> bool {
        self.parts.iter().any(|(own, _)| *own == part)
    }

    fn wide(&mut self, mut rest: Rect, needs: &Needs) {
        self.add_row(Part::WideBar, &mut rest);
        let width = rest.w - TITLE_WIDTH - LINK_WIDTH - 2.0 * GAP;
        let height = wrapped(needs.page.about, width).len() as f32 * LETTER.y;
        let mut intro = take_top(&mut rest, height.max(self.target));
        let title = inset(take_left(&mut intro, TITLE_WIDTH), Vec2::splat(GAP));
        let about = take_left(&mut intro, width);
        let about = inset(about, vec2(0.0, ((about.h - height) / 2.0).floor()));
        (self.parts).extend([
            (Part::Title, title),
            (Part::Intro, about),
            (Part::PuzzleLink, intro),
        ]);

        let strip = 3.0 * LETTER.y * self.text_size + 2.0 * GAP;
        let below = strip + LEAST_DESK + 8.0 * LETTER.y * (self.text_size - 1.0);
        self.place_panes(&mut rest, needs, below);
        let strip = take_top(&mut rest, strip);
        self.cards.push(strip);
        let mut inside = inset(strip, Vec2::splat(GAP));
        let words = take_left(&mut inside, strip.w - ANSWERS_WIDTH - 2.0 * GAP);
        let buttons = inset(inside, vec2(0.0, ((inside.h - self.target) / 2.0).floor()));
        (self.parts).extend([
            (Part::ChallengeWords, words),
            (Part::ChallengeButtons, buttons),
        ]);

        let widest_line = COLUMNS as f32 * LETTER.x * self.text_size;
        let desk = rest.w - MARGIN - (widest_line + 2.0 * GAP).max((rest.w / 2.0).floor());
        self.add_card(Part::Desk, take_left(&mut rest, desk));
        self.add_card(Part::Topic(Topic::Code), rest);
    }

    fn stacked(&mut self, mut rest: Rect, needs: &Needs) {
        self.add_row(Part::NarrowBar, &mut rest);
        if !covers_the_panes(needs.topic) {
            self.place_panes(&mut rest, needs, self.target + MARGIN + LEAST_TOPIC);
        }
        let mut tabs = take_top(&mut rest, self.target);
        if tabs.w >= LEAST_FOR_TRANSPORT && !covers_the_panes(needs.topic) {
            let half = (tabs.w / 2.0).floor() - 2.0 * GAP;
            self.parts
                .push((Part::TopicTabs, take_left(&mut tabs, half)));
            take_left(&mut tabs, 2.0 * GAP);
            self.parts.push((Part::Transport, tabs));
        } else {
            self.parts.push((Part::TopicTabs, tabs));
        }
        self.add_card(Part::Topic(needs.topic), rest);
    }

    fn sideways(&mut self, mut rest: Rect, needs: &Needs) {
        let side = (rest.w * 0.4).floor().clamp(SIDE_WIDTH.0, SIDE_WIDTH.1);
        let (whole, width) = (rest, rest.w - side - MARGIN);
        let mut left = take_left(&mut rest, width);
        self.add_row(Part::NarrowBar, &mut left);
        self.add_row(Part::TopicTabs, &mut rest);
        if covers_the_panes(needs.topic) {
            rest = Rect { w: whole.w, ..left };
        } else {
            self.place_panes(&mut left, needs, 0.0);
        }
        self.add_card(Part::Topic(needs.topic), rest);
    }

    fn add_row(&mut self, part: Part, rest: &mut Rect) {
        self.parts.push((part, take_top(rest, self.target)));
    }

    fn add_card(&mut self, part: Part, card: Rect) {
        self.cards.push(card);
        self.parts.push((part, inset(card, Vec2::splat(GAP))));
    }

    /// Takes what the panes need from the top of `rest`, but leaves at least `below`.
    fn place_panes(&mut self, rest: &mut Rect, needs: &Needs, below: f32) {
        let mut room = Rect {
            h: rest.h - below,
            ..*rest
        };
        let grids = [needs.panes, 2, 1].map(|columns| grid(room, needs, columns));
        let is_legible = |panes: &Vec<PaneAreas>| {
            panes[0].stage.size().element_product() >= LEAST_STAGE * LEAST_STAGE
                && panes[0].readout.w >= formula_width(needs)
        };
        self.panes = grids.into_iter().find(is_legible).unwrap_or_else(|| {
            self.add_row(Part::PaneTabs, &mut room);
            let ways = [
                readout_below(room, needs, false),
                readout_beside(room, needs),
            ];
            let largest = ways
                .into_iter()
                .max_by(|a, b| a.stage.w.total_cmp(&b.stage.w));
            Vec::from_iter(largest)
        });
        let bottom = self.panes[self.panes.len() - 1].card.bottom();
        take_top(rest, bottom - rest.y);
    }
}

/// The source and the list of lessons need the room.
fn covers_the_panes(topic: Topic) -> bool {
    matches!(topic, Topic::Code | Topic::Contents)
}

fn formula_width(needs: &Needs) -> f32 {
    FORMULA_COLUMNS[needs.panes - 2] as f32 * LETTER.x
}

fn grid(room: Rect, needs: &Needs, columns: usize) -> Vec<PaneAreas> {
    let counts = vec2(columns as f32, needs.panes.div_ceil(columns) as f32);
    let cell = ((room.size() + MARGIN) / counts).floor() - MARGIN;
    let first = Rect::new(room.x, room.y, cell.x, cell.y);
    let pitch = readout_below(first, needs, true).card.size() + MARGIN;
    let pane = |index: usize| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let areas = readout_below(first.offset(place * pitch), needs, true);
        PaneAreas { index, ..areas }
    };
    (0..needs.panes).map(pane).collect()
}

fn readout_below(room: Rect, needs: &Needs, has_heading: bool) -> PaneAreas {
    let text = inset(room, vec2(GAP, 0.0));
    let spare = if text.w < formula_width(needs) {
        SPARE_ROWS
    } else {
        0
    };
    let readout = VERDICT_HEIGHT + (needs.formula_lines + spare) as f32 * LETTER.y;
    let top = if has_heading { HEADING_HEIGHT } else { 0.0 };
    let stage = fitted(needs, room.size() - Vec2::Y * (top + readout + GAP));
    let foot = (room.y + top + stage.y).floor();
    let left = (room.center().x - stage.x / 2.0).floor().max(room.x);
    PaneAreas {
        index: needs.pane,
        card: Rect {
            h: foot + readout + GAP - room.y,
            ..room
        },
        heading: has_heading.then_some(Rect { h: top, ..text }),
        stage: Rect::new(left, room.y + top, stage.x, stage.y),
        readout: Rect::new(text.x, foot + 2.0, text.w, readout),
    }
}

fn readout_beside(room: Rect, needs: &Needs) -> PaneAreas {
    let readout = VERDICT_HEIGHT + needs.formula_lines as f32 * LETTER.y;
    let stage = fitted(
        needs,
        room.size() - Vec2::X * (formula_width(needs) + 2.0 * GAP),
    );
    let left = (room.x + stage.x).floor() + GAP;
    PaneAreas {
        index: needs.pane,
        card: Rect {
            h: stage.y.floor().max(readout + GAP),
            ..room
        },
        heading: None,
        stage: Rect::new(room.x, room.y, stage.x, stage.y),
        readout: Rect::new(left, room.y + 2.0, room.right() - GAP - left + 1.0, readout),
    }
}

/// The stage's size, zoomed to fit `room`.
fn fitted(needs: &Needs, room: Vec2) -> Vec2 {
    let most = (room / needs.page.stage).min_element().max(0.1);
    let crisp = (most / CRISP_ZOOM).floor() * CRISP_ZOOM;
    let is_worth_it = crisp >= most * WORTH_SHRINKING_TO;
    needs.page.stage * if is_worth_it { crisp } else { most }
}

fn take_top(rest: &mut Rect, height: f32) -> Rect {
    let top = Rect { h: height, ..*rest };
    (rest.y, rest.h) = (rest.y + height + MARGIN, rest.h - height - MARGIN);
    top
}

fn take_left(rest: &mut Rect, width: f32) -> Rect {
    let left = Rect { w: width, ..*rest };
    (rest.x, rest.w) = (rest.x + width + MARGIN, rest.w - width - MARGIN);
    left
}
