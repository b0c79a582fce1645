//! Where everything goes, in lab units: one is a dot of the code font.
//!
//! A wide window has the controls beside the source, and a narrow one has them above it.

use macroquad::prelude::*;

use super::chrome::{BUTTON_HEIGHT, GAP, wrapped};
use super::help;
use crate::lab::lesson::Page;
use crate::lab::source::COLUMNS;
use crate::lab::theme::LETTER;
use crate::ui::{Space, inset};

pub const VERDICT_HEIGHT: f32 = 26.0;
/// All of the source panel's height but its lines of code.
pub const SOURCE_TRIM: f32 = BUTTON_HEIGHT + 3.0 * GAP;
const HEADING_HEIGHT: f32 = 24.0;
const LEAST_LANDSCAPE: Vec2 = vec2(800.0, 580.0);
const LEAST_PORTRAIT: Vec2 = vec2(520.0, 900.0);
const LEAST_WIDE: Vec2 = vec2(1260.0, 640.0);
/// A window this large has room for the source at twice the size.
const LEAST_ROOMY: Vec2 = vec2(1900.0, 980.0);
const TITLE: Vec2 = vec2(210.0, 26.0);
const TRANSPORT_WIDTH: f32 = 400.0;
const BETWEEN_CONTROLS: f32 = 18.0;

/// The lines of source that a narrow window shows before it is opened.
const LEAST_SOURCE_LINES: usize = 3;
/// A wide window keeps no more lines free for it than this, or the stages would be too small.
const MOST_SOURCE_LINES: usize = 18;
/// Art is crisp when the zoom is a multiple of this, which is worth a slightly smaller stage.
const CRISP_ZOOM: f32 = 0.5;
const WORTH_SHRINKING_TO: f32 = 0.9;

pub fn space(pixels: Vec2) -> Space {
    let least = if pixels.x < pixels.y {
        LEAST_PORTRAIT
    } else {
        LEAST_LANDSCAPE
    };
    Space::world((pixels / least).min_element().floor().max(1.0), Vec2::ZERO)
}

pub struct Needs {
    pub page: &'static Page,
    pub panes: usize,
    pub formula_lines: usize,
    pub control_widths: Vec<f32>,
    pub source_lines: usize,
}

#[derive(Default)]
pub struct Layout {
    pub list: Rect,
    pub title: Rect,
    pub about: Rect,
    pub panes: Vec<PaneAreas>,
    /// The card behind the controls and the hints.
    pub desk: Rect,
    pub transport: Rect,
    pub controls: Vec<Rect>,
    pub try_this: Rect,
    pub help: Rect,
    pub source: Rect,
    /// Lab units to a dot of the source's letters.
    pub code_size: f32,
}

pub struct PaneAreas {
    pub card: Rect,
    pub heading: Rect,
    pub stage: Rect,
    pub readout: Rect,
}

impl Layout {
    pub fn new(screen: Vec2, needs: &Needs) -> Self {
        let mut rest = inset(Rect::new(0.0, 0.0, screen.x, screen.y), Vec2::splat(GAP));
        let mut layout = Self {
            list: take_top(&mut rest, BUTTON_HEIGHT + 2.0),
            code_size: if screen.cmpge(LEAST_ROOMY).all() {
                2.0
            } else {
                1.0
            },
            ..Self::default()
        };
        if screen.cmpge(LEAST_WIDE).all() {
            layout.wide(rest, needs);
        } else {
            layout.narrow(rest, needs, screen.x < screen.y);
        }
        layout
    }

    fn wide(&mut self, mut rest: Rect, needs: &Needs) {
        let about_width = rest.w - TITLE.x - 2.0 * GAP;
        let about_height = text_height(needs.page.about, about_width);
        let intro = inset(
            take_top(&mut rest, about_height + GAP),
            vec2(GAP, GAP / 2.0),
        );
        self.title = Rect {
            w: TITLE.x,
            ..intro
        };
        self.about = Rect {
            x: intro.x + TITLE.x,
            w: about_width,
            ..intro
        };

        let widest_line = COLUMNS as f32 * LETTER.x * self.code_size;
        let source_width = (widest_line + 2.0 * GAP).max((rest.w / 2.0).floor());
        let desk = Rect {
            w: rest.w - source_width - GAP,
            ..rest
        };
        let least = self
            .place_desk(desk, needs, true)
            .max(self.source_height(needs.source_lines.min(MOST_SOURCE_LINES)));
        self.place_panes(&mut rest, needs, needs.panes, least);
        self.place_desk(Rect { w: desk.w, ..rest }, needs, true);
        self.desk.h = rest.h;
        self.help.y = rest.bottom() - GAP - self.help.h;
        self.try_this.h = self.help.y - self.try_this.y;
        self.source = Rect {
            x: rest.right() - source_width,
            w: source_width,
            ..rest
        };
    }

    fn narrow(&mut self, mut rest: Rect, needs: &Needs, upright: bool) {
        self.title = inset(take_top(&mut rest, TITLE.y), vec2(GAP, 0.0));
        let about_height = text_height(needs.page.about, rest.w - 2.0 * GAP);
        self.about = inset(take_top(&mut rest, about_height), vec2(GAP, 0.0));
        if !upright {
            self.title.w = TITLE.x;
            let left = rest.right() - TRANSPORT_WIDTH;
            self.transport = Rect::new(left, self.title.y + 2.0, TRANSPORT_WIDTH, BUTTON_HEIGHT);
        }
        let desk_height = self.place_desk(rest, needs, upright);
        let columns = if upright {
            needs.panes.div_ceil(2)
        } else {
            needs.panes
        };
        let below = desk_height + GAP + self.source_height(LEAST_SOURCE_LINES);
        self.place_panes(&mut rest, needs, columns, below);
        self.place_desk(take_top(&mut rest, desk_height), needs, upright);
        self.source = rest;
    }

    fn source_height(&self, lines: usize) -> f32 {
        SOURCE_TRIM + lines as f32 * LETTER.y * self.code_size
    }

    /// Fills `area` from its top, and returns the height used.
    fn place_desk(&mut self, area: Rect, needs: &Needs, with_transport: bool) -> f32 {
        let mut rest = inset(area, Vec2::splat(GAP));
        if with_transport {
            self.transport = take_top(&mut rest, BUTTON_HEIGHT);
        }
        self.controls.clear();
        for &w in &needs.control_widths {
            let beside = self.controls.last().map(|last| Rect {
                x: last.right() + BETWEEN_CONTROLS,
                w,
                ..*last
            });
            let fitting = beside.filter(|beside| beside.right() <= rest.right());
            let area = fitting.unwrap_or_else(|| Rect {
                w,
                ..take_top(&mut rest, BUTTON_HEIGHT)
            });
            self.controls.push(area);
        }
        let try_this_height = text_height(needs.page.try_this, rest.w);
        let help_height = help::rows(rest.w) as f32 * LETTER.y;
        [self.try_this, self.help] =
            [try_this_height, help_height].map(|height| take_top(&mut rest, height));
        self.desk = Rect {
            h: rest.y - area.y,
            ..area
        };
        self.desk.h
    }

    /// Takes what the panes need from the top of `rest`, but leaves at least `below`.
    fn place_panes(&mut self, rest: &mut Rect, needs: &Needs, columns: usize, below: f32) {
        let rows = needs.panes.div_ceil(columns);
        let readout = VERDICT_HEIGHT + needs.formula_lines as f32 * LETTER.y;
        let trim = HEADING_HEIGHT + readout + GAP;
        let width = ((rest.w + GAP) / columns as f32).floor() - GAP;
        let room = vec2(width, (rest.h - below) / rows as f32 - GAP - trim);
        let stage = needs.page.stage * zoom(room / needs.page.stage);
        for index in 0..needs.panes {
            let card = match self.panes.last() {
                Some(last) if index % columns != 0 => last.card.offset(Vec2::X * (width + GAP)),
                _ => Rect {
                    w: width,
                    ..take_top(rest, (stage.y + trim).floor())
                },
            };
            let (text, top) = (inset(card, vec2(GAP, 0.0)), card.y + HEADING_HEIGHT);
            self.panes.push(PaneAreas {
                card,
                heading: Rect {
                    h: HEADING_HEIGHT,
                    ..text
                },
                stage: Rect::new(
                    (card.center().x - stage.x / 2.0).floor(),
                    top,
                    stage.x,
                    stage.y,
                ),
                readout: Rect {
                    y: (top + stage.y).floor() + 2.0,
                    h: readout,
                    ..text
                },
            });
        }
    }
}

fn zoom(room: Vec2) -> f32 {
    let most = room.min_element().max(0.1);
    let crisp = (most / CRISP_ZOOM).floor() * CRISP_ZOOM;
    if crisp >= most * WORTH_SHRINKING_TO {
        crisp
    } else {
        most
    }
}

fn take_top(rest: &mut Rect, height: f32) -> Rect {
    let top = Rect { h: height, ..*rest };
    (rest.y, rest.h) = (rest.y + height + GAP, rest.h - height - GAP);
    top
}

fn text_height(text: &str, width: f32) -> f32 {
    wrapped(text, width).len() as f32 * LETTER.y
}
