//! The rim, and the pieces inside it.

use std::f32::consts::FRAC_PI_4;
use std::ops::Range;

use macroquad::prelude::*;

use crate::rules::Response;
use crate::sim::Fixture;
use crate::ui::{self, Look, Painter, palette};
use crate::view::effects::{Effects, Struck};
use crate::view::framing::RIM;
use crate::view::moment::{Moment, is_near, mix};
use crate::view::pictures::Pictures;

/// The table is drawn over the darkness, and dimmed only this far.
const BY_NIGHT: Color = Color::new(0.8, 0.8, 0.92, 1.0);
const RIM_BY_NIGHT: Color = Color::new(0.55, 0.55, 0.75, 1.0);
const SHADOW: Color = Color::new(0.0, 0.0, 0.0, 0.3);
const SHADOW_OFFSET: Vec2 = vec2(0.0, 4.0);
/// The length of the rim's sprites.
const RIM_SECTION: f32 = 32.0;
/// How much a round piece swells when it is struck.
const SWELL: f32 = 0.16;
/// How far from its centre a pull is shown.
const PULL_SHOWN: Range<f32> = 36.0..120.0;

fn tint(now: Moment) -> Color {
    mix(WHITE, BY_NIGHT, now.world.darkness())
}

pub fn draw_pieces(painter: &mut Painter, now: Moment, pictures: Pictures, effects: &Effects) {
    let (view, rules) = (painter.view(), now.world.rules());
    let fixtures = now.world.terrain().fixtures.iter();
    let shown = fixtures.filter(|fixture| {
        is_near(
            view,
            fixture.centre,
            (2.0 * fixture.radius).max(PULL_SHOWN.end),
        )
    });
    // What joins its neighbours stands among the scenery, and is drawn with that.
    let joins = |fixture: &Fixture| {
        fixture.built.is_some() && fixture.kind.is_some_and(|kind| rules.pieces[kind].joins)
    };
    let (raised, flat): (Vec<_>, Vec<_>) = shown
        .filter(|fixture| !joins(fixture))
        .partition(|fixture| fixture.surface.meteors == Response::Bounce);
    for fixture in flat.into_iter().chain(raised) {
        draw_fixture(
            painter,
            now,
            pictures,
            fixture,
            effects.struck(fixture.centre),
        );
    }
}

fn draw_fixture(
    painter: &mut Painter,
    now: Moment,
    pictures: Pictures,
    fixture: &Fixture,
    struck: Struck,
) {
    if fixture.surface.pull > 0.0 {
        draw_pull(painter, now, fixture.centre);
    }
    let Some(kind) = fixture.kind else { return };
    let (table, surface, at) = (&now.state.land.table, &fixture.surface, fixture.centre);
    let is_round = !now.world.rules().pieces[kind].turns();
    let look = Look {
        angle: fixture.angle_on(table, 1.0 - now.between),
        scale: Vec2::splat(1.0 + f32::from(is_round) * SWELL * struck.swell),
        ..Look::tinted(tint(now))
    };
    // In full darkness a shadow would not show.
    if surface.meteors == Response::Bounce && now.world.darkness() < 1.0 {
        pictures.piece(
            painter,
            kind,
            ("", 0),
            at + SHADOW_OFFSET,
            Look {
                tint: SHADOW,
                ..look
            },
        );
    }
    let is_cracked = fixture
        .built
        .and_then(|cell| table.piece(cell))
        .is_some_and(|piece| piece.damage > 0);
    let state = if is_cracked { "/cracked" } else { "/swirl" };
    pictures.piece(painter, kind, (state, now.frame(10.0)), at, look);
    if struck.flash > 0.0 {
        let tint = WHITE.with_alpha(struck.flash);
        pictures.piece(painter, kind, ("/hit", 0), at, Look { tint, ..look });
    }
}

/// A ring of arrowheads that close in on `centre`. Two are out of step, so one always shows.
fn draw_pull(painter: &mut Painter, now: Moment, centre: Vec2) {
    for lead in [0.0, 0.5] {
        let far = 1.0 - (now.seconds * 0.6 + lead).fract() as f32;
        let colour = mix(palette::VIOLET, WHITE, 0.4).with_alpha(3.6 * far * (1.0 - far));
        let radius = PULL_SHOWN.start + (PULL_SHOWN.end - PULL_SHOWN.start) * far;
        for eighth in 0..8 {
            let out = Vec2::from_angle((eighth as f32 + lead as f32) * FRAC_PI_4);
            painter.chevron(centre + out * radius, -out, 8.0, colour);
        }
    }
}

pub fn draw_rim(painter: &mut Painter, now: Moment) {
    if !now.world.rules().switches.rim {
        return;
    }
    let (table, view) = (now.world.setting().table, painter.view());
    let tint = mix(WHITE, RIM_BY_NIGHT, now.world.darkness());
    let Some(seen) = ui::rect(table).intersect(ui::inset(view, Vec2::splat(-RIM))) else {
        return;
    };
    // Sections are stretched a little if the table is not a whole number of them long.
    let section = table.size() / (table.size() / RIM_SECTION).round().max(Vec2::ONE);
    let first = ((seen.point() - table.min) / section).floor().as_ivec2();
    let end = ((seen.point() + seen.size() - table.min) / section - 0.01)
        .ceil()
        .as_ivec2();
    let (near, far) = (table.min - RIM, table.max);
    for x in (first.x..end.x).map(|step| table.min.x + section.x * step as f32) {
        painter.stretched("rim/top", Rect::new(x, near.y, section.x, RIM), tint);
        painter.stretched("rim/bottom", Rect::new(x, far.y, section.x, RIM), tint);
    }
    for y in (first.y..end.y).map(|step| table.min.y + section.y * step as f32) {
        painter.stretched("rim/left", Rect::new(near.x, y, RIM, section.y), tint);
        painter.stretched("rim/right", Rect::new(far.x, y, RIM, section.y), tint);
    }
    for corner in [near, far, vec2(near.x, far.y), vec2(far.x, near.y)] {
        painter.stretched("rim/corner", Rect::new(corner.x, corner.y, RIM, RIM), tint);
    }
}
