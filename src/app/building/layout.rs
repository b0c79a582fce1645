//! Where the strip along the bottom of the screen has its slots and its line of advice.

use macroquad::math::{Rect, Vec2};

use super::entries::Entry;

/// The widths that a slot may have. The least still holds an icon and four digits.
const LEAST_SLOT: u8 = 26;
const MOUSE_SLOT: u8 = 30;
const FINGER_SLOT: u8 = 44;
const LEAST_SLOT_HEIGHT: f32 = 30.0;
/// A table's height for each unit of its width, and what the bar above it takes.
const TABLE_SHAPE: f32 = 0.58;
const TOP_BAR: f32 = 22.0;
const EDGE: f32 = 2.0;

#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// All of it.
    pub strip: Rect,
    pub advice: Rect,
    pub slots: Vec<(Entry, Rect)>,
}

impl Layout {
    /// Slots are as large as they can be in one row, or in the room that the table leaves.
    pub fn new(screen: Vec2, entries: &[Entry], advice_height: f32, is_touch: bool) -> Self {
        let width = screen.x - 2.0 * EDGE;
        let spare = screen.y - TOP_BAR - advice_height - screen.x * TABLE_SHAPE;
        let rows_at = |slot: u8| rows(entries, (width / f32::from(slot)) as usize);
        let fewest = rows_at(LEAST_SLOT).len();
        let fits = |&slot: &u8| {
            let count = rows_at(slot).len();
            count == fewest || count as f32 * f32::from(slot) <= spare.min(screen.y / 4.0)
        };
        let largest = if is_touch { FINGER_SLOT } else { MOUSE_SLOT };
        let slot = (LEAST_SLOT..=largest).rev().find(fits);
        let slot = slot.unwrap_or(LEAST_SLOT);
        let (rows, slot) = (rows_at(slot), f32::from(slot));
        // On a phone on its side, height is what the table is short of.
        let height = slot.min(screen.y / 11.0).floor().max(LEAST_SLOT_HEIGHT);

        let top = screen.y - EDGE - height * rows.len() as f32;
        let mut slots = Vec::new();
        for (number, row) in rows.into_iter().enumerate() {
            let used = slot * row.iter().map(|entry| entry.width()).sum::<usize>() as f32;
            let (mut x, mut gap) = (EDGE, width - used);
            for &entry in row {
                // Tools keep to the left and buttons to the right, so neither moves from day to day.
                if !matches!(entry, Entry::Tool(_)) {
                    x += std::mem::take(&mut gap).floor();
                }
                let size = slot * entry.width() as f32;
                slots.push((
                    entry,
                    Rect::new(x, top + height * number as f32, size, height),
                ));
                x += size;
            }
        }
        let advice = Rect::new(0.0, top - advice_height, screen.x, advice_height);
        Self {
            strip: Rect::new(0.0, advice.y, screen.x, screen.y - advice.y),
            advice,
            slots,
        }
    }

    pub fn entry_at(&self, point: Vec2) -> Option<Entry> {
        let found = self.slots.iter().find(|(_, area)| area.contains(point));
        found.map(|&(entry, _)| entry)
    }

    pub fn slot_of(&self, entry: Entry) -> Option<Rect> {
        let found = self.slots.iter().find(|(own, _)| *own == entry);
        found.map(|&(_, area)| area)
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.slots.iter().map(|&(entry, _)| entry)
    }
}

fn rows(mut entries: &[Entry], columns: usize) -> Vec<&[Entry]> {
    let mut rows = Vec::new();
    while !entries.is_empty() {
        let mut used = 0;
        let fitting = entries.iter().take_while(|entry| {
            used += entry.width();
            used <= columns
        });
        let (row, rest) = entries.split_at(fitting.count().max(1));
        rows.push(row);
        entries = rest;
    }
    rows
}
