//! Where the palette has its slots and its line of advice, and what that leaves to the table.
//!
//! The palette is a strip along the bottom. Where a finger needs larger slots it is a grid, with
//! its tools in pages, and on a phone on its side that stands at the right.

use macroquad::math::{Rect, RectOffset, Vec2};

use super::entries::Entry;
use crate::ui::grid;
use crate::view::hud::bar_area;

/// The widths that a slot may have. The least still holds an icon and four digits.
const LEAST_SLOT: u8 = 26;
const MOUSE_SLOT: u8 = 30;
const FINGER_SLOT: u8 = 44;
const LEAST_SLOT_HEIGHT: f32 = 30.0;
/// A table's height for each unit of its width.
const TABLE_SHAPE: f32 = 0.58;
const EDGE: f32 = 2.0;
/// A screen this many times as wide as high has its grid at the right, of so many columns.
const SIDEWAYS: f32 = 1.45;
const SIDE_COLUMNS: [usize; 2] = [4, 6];
/// The most of the screen's height that a grid along the bottom takes.
const MOST_HEIGHT: f32 = 0.34;
/// Room is kept for advice this wide, so that the table stays put as the words change.
const LONGEST_ADVICE: f32 = 640.0;
const LINE: f32 = 12.0;

/// All in interface units.
#[derive(Clone, Copy)]
pub struct Room {
    pub screen: Vec2,
    /// The least size of a slot.
    pub target: f32,
    pub is_touch: bool,
    /// What the touch controls take from each edge.
    pub controls: RectOffset,
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub palette: Rect,
    pub advice: Rect,
    /// What the bar, the palette, the advice and the touch controls leave.
    pub table: Rect,
    /// Those that show.
    pub slots: Vec<(Entry, Rect)>,
    /// Those on other pages too.
    pub entries: Vec<Entry>,
    tools_a_page: usize,
}

impl Layout {
    /// `page` counts round.
    pub fn new(room: Room, entries: Vec<Entry>, page: usize) -> Self {
        let (
            Vec2 {
                x: width,
                y: height,
            },
            controls,
        ) = (room.screen, room.controls);
        let top = bar_area(Rect::new(0.0, 0.0, width, height)).h;
        let mut layout = Self {
            tools_a_page: usize::MAX,
            entries,
            ..Self::default()
        };
        if layout.entries.is_empty() {
            let (left, right) = (controls.left, width - controls.right);
            layout.advice = advice(left, right, height - controls.bottom);
        } else if room.target <= f32::from(LEAST_SLOT) {
            layout.place_strip(room, height - top - advice(0.0, width, 0.0).h);
        } else {
            layout.place_grid(room, top, page);
        }
        let bottom = if layout.entries.is_empty() {
            height
        } else {
            layout.advice.y
        };
        let bottom = bottom.min(height - controls.bottom);
        let right = layout.advice.right().min(width - controls.right);
        layout.table = Rect::new(controls.left, top, right - controls.left, bottom - top);
        layout
    }

    fn place_grid(&mut self, room: Room, top: f32, page: usize) {
        let (screen, slot) = (room.screen, room.target.max(LEAST_SLOT_HEIGHT));
        let is_sideways = screen.x > SIDEWAYS * screen.y;
        // Under the pause button, which is as large as a slot.
        let headroom = screen.y - slot - 3.0 * EDGE;
        let (columns, most_rows) = if is_sideways {
            let spare = screen.x - (screen.y - top) / TABLE_SHAPE;
            let [least, most] = SIDE_COLUMNS;
            (
                ((spare / slot) as usize).clamp(least, most),
                headroom / slot,
            )
        } else {
            let columns = ((screen.x - 2.0 * EDGE) / slot) as usize;
            (columns.max(2), MOST_HEIGHT * screen.y / slot)
        };
        let tools = self
            .entries
            .iter()
            .take_while(|entry| entry.is_tool())
            .count();
        let (tools, buttons) = self.entries.split_at(tools);
        let buttons = rows(buttons, columns, |entry| entry.width().min(2));
        let most_rows = (most_rows as usize).saturating_sub(buttons.len()).max(1);
        let mut shown = tools.to_vec();
        if tools.len() > most_rows * columns {
            self.tools_a_page = most_rows * columns - 1;
            let pages = Vec::from_iter(tools.chunks(self.tools_a_page));
            shown = pages[page % pages.len()].to_vec();
        }
        let tool_rows = tools.len().div_ceil(columns).min(most_rows);
        let (width, first) = match is_sideways {
            true => (slot * columns as f32, screen.y - headroom - EDGE),
            false => (
                screen.x - 2.0 * EDGE,
                screen.y - EDGE - slot * (tool_rows + buttons.len()) as f32,
            ),
        };
        let left = screen.x - EDGE - width;
        let cells = |top, rows: usize| {
            grid(
                Rect::new(left, top, width, slot * rows as f32),
                rows * columns,
                columns,
                0.0,
            )
        };
        let places = cells(first, tool_rows);
        let more = places.last().filter(|_| shown.len() < tools.len());
        self.slots.extend(more.map(|&place| (Entry::More, place)));
        self.slots.extend(shown.into_iter().zip(places));
        for (row, rows_left) in buttons.iter().zip((1..=buttons.len()).rev()) {
            let places = cells(screen.y - EDGE - slot * rows_left as f32, 1);
            let mut column = 0;
            for &entry in *row {
                // Start is the last, and fills its row.
                let end = if entry == Entry::Start {
                    columns
                } else {
                    column + entry.width()
                };
                self.slots
                    .push((entry, places[column].combine_with(places[end - 1])));
                column = end;
            }
        }
        if is_sideways {
            self.palette = Rect::new(left - EDGE, top, width + 2.0 * EDGE, screen.y - top);
            self.advice = advice(0.0, self.palette.x, screen.y);
        } else {
            self.place_along_bottom(screen, first);
        }
    }

    fn place_along_bottom(&mut self, screen: Vec2, top: f32) {
        self.palette = Rect::new(0.0, top, screen.x, screen.y - top);
        self.advice = advice(0.0, screen.x, top);
    }

    /// Slots are as large as they can be in one row, or in the room that the table leaves.
    fn place_strip(&mut self, room: Room, free_height: f32) {
        let Room {
            screen, is_touch, ..
        } = room;
        let width = screen.x - 2.0 * EDGE;
        let spare = free_height - screen.x * TABLE_SHAPE;
        let rows_at = |slot: u8| {
            rows(
                &self.entries,
                (width / f32::from(slot)) as usize,
                Entry::width,
            )
        };
        let fewest = rows_at(LEAST_SLOT).len();
        let fits = |&slot: &u8| {
            let count = rows_at(slot).len();
            count == fewest || count as f32 * f32::from(slot) <= spare.min(screen.y / 4.0)
        };
        let largest = if is_touch { FINGER_SLOT } else { MOUSE_SLOT };
        let slot = (LEAST_SLOT..=largest).rev().find(fits);
        let slot = slot.unwrap_or(LEAST_SLOT);
        let (rows, slot) = (rows_at(slot), f32::from(slot));
        let height = slot.min(screen.y / 11.0).floor().max(LEAST_SLOT_HEIGHT);

        let top = screen.y - EDGE - height * rows.len() as f32;
        for (number, row) in rows.into_iter().enumerate() {
            let used = slot * row.iter().map(|entry| entry.width()).sum::<usize>() as f32;
            let (mut x, mut gap) = (EDGE, width - used);
            for &entry in row {
                // Tools keep to the left and buttons to the right, so neither moves from day to day.
                if !entry.is_tool() {
                    x += std::mem::take(&mut gap).floor();
                }
                let size = slot * entry.width() as f32;
                self.slots.push((
                    entry,
                    Rect::new(x, top + height * number as f32, size, height),
                ));
                x += size;
            }
        }
        self.place_along_bottom(screen, top);
    }

    pub fn page_of(&self, entry: Entry) -> Option<usize> {
        let index = self.entries.iter().position(|&own| own == entry)?;
        entry.is_tool().then_some(index / self.tools_a_page)
    }

    /// Whether the palette or its advice is at `point`.
    pub fn covers(&self, point: Vec2) -> bool {
        self.palette.contains(point) || self.advice.contains(point)
    }

    pub fn entry_at(&self, point: Vec2) -> Option<Entry> {
        let found = self.slots.iter().find(|(_, area)| area.contains(point));
        found.map(|&(entry, _)| entry)
    }

    pub fn slot_of(&self, entry: Entry) -> Option<Rect> {
        let found = self.slots.iter().find(|(own, _)| *own == entry);
        found.map(|&(_, area)| area)
    }
}

/// It stands on `bottom`.
fn advice(left: f32, right: f32, bottom: f32) -> Rect {
    let width = (right - left).max(LINE);
    let height = (LONGEST_ADVICE / width).ceil() * LINE + 2.0 * EDGE;
    Rect::new(left, bottom - height, width, height)
}

fn rows(mut entries: &[Entry], columns: usize, width: fn(Entry) -> usize) -> Vec<&[Entry]> {
    let mut rows = Vec::new();
    while !entries.is_empty() {
        let mut used = 0;
        let fitting = entries.iter().take_while(|&&entry| {
            used += width(entry);
            used <= columns
        });
        let (row, rest) = entries.split_at(fitting.count().max(1));
        rows.push(row);
        entries = rest;
    }
    rows
}
