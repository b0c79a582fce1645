//! Counts up the coins since the last dawn, and shows what the payments are building.

use std::ops::Range;

use macroquad::prelude::*;

use crate::app::dialog::{LESSER, TEXT, draw_figures, draw_menu_dialog, thousands};
use crate::audio::Audio;
use crate::sim::{Tally, World};
use crate::ui::{Look, Painter, palette};
use crate::view::hud::draw_bar;

// Each source is counted in turn, and then a payment raises the lighthouse.
const START_SECONDS: f32 = 0.3;
const SOURCE_SECONDS: f32 = 0.6;
const PAYMENT_SECONDS: f32 = 1.4;
const CLINKS_A_SECOND: f32 = 14.0;

const SIZE: Vec2 = vec2(320.0, 204.0);
const PICTURE: Vec2 = vec2(80.0, 128.0);
const ROW: f32 = 17.0;
/// The lighthouse's pictures, from the ruin at 0.
const LAST_STAGE: usize = 3;
const STORY: [&str; LAST_STAGE + 1] = [
    "The village's star-lighthouse is a ruin. Your payments will rebuild it, to guide the stars safely past.",
    "The masons have laid the first stones. The village has begun to hope.",
    "The tower stands. All that it lacks is its lamp.",
    "The lamp is lit, and the stars that you catch keep it burning.",
];

pub struct Takings<'a> {
    world: &'a World,
    night: Tally,
    paid: u32,
    /// An icon, a name and coins, for each that gave any.
    sources: Vec<(&'static str, &'static str, u32)>,
    /// Crops pay only when they are picked, by day.
    ripe: u32,
}

impl<'a> Takings<'a> {
    pub fn new(world: &'a World, night: Tally, paid: u32, ripe: u32) -> Self {
        let rules = world.rules();
        let unbanked = night.earned.saturating_sub(night.banked);
        let crumbs = night
            .stardust
            .saturating_mul(rules.stardust.price)
            .min(unbanked);
        let rest = if rules.season.interest > 0.0 {
            "Crops and interest"
        } else {
            "Crops"
        };
        let mut sources = vec![
            ("icon/well", "Wells and pieces", night.banked),
            ("icon/turnip", rest, unbanked - crumbs),
            ("icon/stardust", "Crumbs", crumbs),
        ];
        sources.retain(|&(.., coins)| coins > 0);
        Self {
            ripe,
            world,
            night,
            paid,
            sources,
        }
    }

    /// How long the whole count takes.
    pub fn seconds(&self) -> f32 {
        self.payment_starts() + if self.paid > 0 { PAYMENT_SECONDS } else { 0.0 }
    }

    fn payment_starts(&self) -> f32 {
        self.source_starts(self.sources.len())
    }

    fn source_starts(&self, index: usize) -> f32 {
        START_SECONDS + SOURCE_SECONDS * index as f32
    }

    /// Plays what falls within `span` of the count.
    pub fn play_sounds(&self, audio: &mut Audio, span: Range<f32>) {
        let clink = |seconds: f32| (seconds * CLINKS_A_SECOND).floor();
        if (START_SECONDS..self.payment_starts()).contains(&span.end)
            && clink(span.start) < clink(span.end)
        {
            audio.play("coin-count", 0.8, 0.9 + 0.2 * span.end);
        }
        if self.paid > 0 && span.contains(&self.payment_starts()) {
            audio.play("payment", 1.0, 1.0);
        }
    }

    /// Draws the dialog as it is `seconds` into the count, and returns the place for its button.
    pub fn draw(&self, painter: &mut Painter, seconds: f32) -> Rect {
        let (state, payments) = (self.world.state(), &self.world.rules().season.payments);
        let heading = format!("Dawn of day {}", state.calendar.day);
        let (body, button) = draw_menu_dialog(painter, &heading, SIZE, 1);
        let paying = progress(seconds, self.payment_starts(), PAYMENT_SECONDS * 0.8);
        let mut ledger = Rect { h: ROW, ..body };
        let mut under = body.y + PICTURE.y + 4.0;
        if !payments.is_empty() {
            let stage = |made: u32| (made as usize * LAST_STAGE / payments.len()).min(LAST_STAGE);
            let made = state.calendar.payments_made;
            let stages = [made.saturating_sub(u32::from(self.paid > 0)), made].map(stage);
            draw_lighthouse(painter, body.point(), stages, paying, seconds);
            let story = STORY[stages[usize::from(paying > 0.5)]];
            painter.paragraph(story, vec2(body.x, under), body.w, LESSER.centred());
            (ledger.x, ledger.w) = (ledger.x + PICTURE.x + 10.0, ledger.w - PICTURE.x - 10.0);
        }
        let in_hand = self.draw_ledger(painter, ledger, seconds, paying);
        if paying >= 1.0 || self.paid == 0 {
            self.draw_outlook(painter, ledger.offset(Vec2::Y * (5.0 * ROW + 9.0)), in_hand);
        }
        under += 28.0;
        let night = self.night;
        let figures = [
            ("chain", "Bounces", night.bounces),
            ("charge", "Best charge", night.best_charge),
            ("hand", "Ripe to pick", self.ripe),
            ("cross", "Crops lost", night.crops_lost),
        ];
        let figures = figures.map(|(icon, name, count)| (icon, name, thousands(count)));
        painter.fill(Rect::new(body.x, under + 4.0, body.w, 1.0), RULE);
        draw_figures(
            painter,
            Rect {
                y: under + 10.0,
                ..body
            },
            &figures,
        );
        button
    }

    /// Draws a row for each source, the payment and the sum. Returns the coins shown as in hand.
    fn draw_ledger(&self, painter: &mut Painter, mut row: Rect, seconds: f32, paying: f32) -> u32 {
        let share = |coins: u32, share: f32| (f64::from(coins) * f64::from(share)) as u32;
        let mut draw_row = |painter: &mut Painter, icon, name, amount: String| {
            painter.sprite(icon, row.point() + 8.0);
            painter.label(name, row.offset(Vec2::X * 20.0), TEXT);
            painter.label(&amount, row, TEXT.right());
            row.y += ROW;
        };
        let mut uncounted = 0;
        for (index, &(icon, name, coins)) in self.sources.iter().enumerate() {
            let counted = share(
                coins,
                progress(seconds, self.source_starts(index), SOURCE_SECONDS),
            );
            draw_row(painter, icon, name, format!("+{}", thousands(counted)));
            uncounted += coins - counted;
        }
        if self.sources.is_empty() {
            draw_row(painter, "icon/well", "Nothing was earned", String::new());
        }
        let handed_over = share(self.paid, paying);
        if self.paid > 0 {
            draw_row(
                painter,
                "icon/payment",
                "Payment",
                format!("−{}", thousands(handed_over)),
            );
        }
        let in_hand =
            (self.world.state().purse.coins + self.paid - handed_over).saturating_sub(uncounted);
        painter.fill(Rect::new(row.x, row.y + 1.0, row.w, 1.0), RULE);
        let sum = Rect {
            y: row.y + 3.0,
            h: 22.0,
            ..row
        };
        painter.sprite("icon/coin", vec2(sum.x + 8.0, sum.center().y));
        painter.label("In hand", sum.offset(Vec2::X * 20.0), TEXT);
        painter.label(&thousands(in_hand), sum, TEXT.sized(2.0).right());
        in_hand
    }

    /// What is owed next, and how near the purse is to it.
    fn draw_outlook(&self, painter: &mut Painter, row: Rect, in_hand: u32) {
        let state = self.world.state();
        let (text, share) = match (self.world.next_payment(), self.world.goal()) {
            (Some(payment), _) => {
                let when = match payment.day.checked_sub(state.calendar.day) {
                    None => "is overdue".into(),
                    Some(0) => "is due after tonight".into(),
                    Some(more) => format!("is due in {} nights", more + 1),
                };
                (
                    format!("{} {when}", thousands(payment.coins)),
                    in_hand as f32 / payment.coins as f32,
                )
            }
            (None, Some(goal)) => {
                let text = format!(
                    "Earned {} of {}",
                    thousands(state.purse.earned),
                    thousands(goal)
                );
                (text, state.purse.earned as f32 / goal as f32)
            }
            (None, None) => return,
        };
        painter.label(&text, row.offset(Vec2::Y * 3.0), TEXT);
        let colour = if share >= 1.0 {
            palette::GREEN
        } else {
            palette::GOLD
        };
        draw_bar(
            painter,
            Rect::new(row.x, row.bottom() + 3.0, row.w, 9.0),
            share,
            colour,
        );
    }
}

const RULE: Color = palette::FADED_INK.with_alpha(0.35);

/// From 0 at `start` to 1 after `length`.
fn progress(seconds: f32, start: f32, length: f32) -> f32 {
    // A hair early, so that a skipped count lands on its last figure.
    ((seconds - start) / length * 1.01).clamp(0.0, 1.0)
}

/// The new stage rises over the old as `rising` goes from 0 to 1. The finished tower shows faintly.
fn draw_lighthouse(
    painter: &mut Painter,
    corner: Vec2,
    [old, new]: [usize; 2],
    rising: f32,
    seconds: f32,
) {
    let frame = Rect::new(corner.x, corner.y, PICTURE.x, PICTURE.y);
    let foot = vec2(frame.center().x, frame.bottom() - 12.0);
    painter.gradient(frame, palette::SLATE, palette::PINK);
    painter.fill(
        Rect {
            y: foot.y - 4.0,
            h: 16.0,
            ..frame
        },
        Color::from_hex(0x4f8a4b),
    );
    let ghost = Look::tinted(palette::NIGHT.with_alpha(0.16));
    painter.frame("beacon", LAST_STAGE, foot, ghost);
    let line = (frame.bottom() - frame.h * rising).round();
    for (stage, top, bottom) in [(old, frame.y, line), (new, line, frame.bottom())] {
        painter.clip(Some(Rect {
            y: top,
            h: bottom - top,
            ..frame
        }));
        painter.frame(
            &format!("beacon/{stage}"),
            (seconds * 5.0) as usize,
            foot,
            Look::PLAIN,
        );
    }
    painter.clip(None);
    if old != new && rising > 0.0 && rising < 1.0 {
        painter.glow(vec2(foot.x, line), 30.0, palette::GOLD);
    }
    painter.outline(frame, 1.0, palette::FADED_INK);
}
