//! Draws the forecast: where each shower lands, and where its meteors will go.

use macroquad::prelude::*;

use super::charge;
use super::labels::Labels;
use super::plate::draw_plate;
use crate::collision::Aabb;
use crate::level::TILE;
use crate::sim::{Band, End, Forecast, Path};
use crate::ui::{self, Halo, Look, Painter, Space, Style, palette};

const STONE: Color = Color::from_hex(0xff4a3d);
const FED: Color = Color::from_hex(0xd8ff6a);
/// Between the dots of a path, in world pixels, and how fast they march.
const DOT_GAP: f32 = 18.0;
const MARCH: f64 = 30.0;
/// A path that goes on fades out over this distance.
const FADE: f32 = 160.0;
/// A band is drawn this much larger than where the centres of its meteors land.
const BAND_MARGIN: Vec2 = vec2(20.0, 20.0);

/// All that lies on the ground, in the world's space.
pub fn draw(painter: &mut Painter, forecast: &Forecast, seconds: f64) {
    for band in &forecast.bands {
        let area = ui::rect(band.area.inflated(BAND_MARGIN));
        painter.fill(area, palette::NIGHT.with_alpha(0.3));
        painter.outline(area, 2.0, band_colour(band));
    }
    for centre in distinct(
        forecast
            .paths
            .iter()
            .flat_map(|path| &path.fed)
            .map(|&(at, _)| at),
    ) {
        let area = ui::rect(Aabb::from_centre(centre, Vec2::splat(TILE - 6.0)));
        painter.fill(area, FED.with_alpha(0.2));
        painter.outline(area, 2.0, FED);
    }
    let march = (seconds * MARCH % f64::from(DOT_GAP)) as f32;
    for (index, path) in forecast.paths.iter().enumerate() {
        // Out of step, or the dots of a fan would line up across it.
        draw_path(painter, path, (march + index as f32 * 7.0) % DOT_GAP);
    }
    for band in &forecast.bands {
        let mark = match band {
            Band {
                has_comet: true, ..
            } => "icon/meteor",
            Band {
                has_stones: true, ..
            } => "mark/stone",
            _ => "mark/spark",
        };
        painter.sprite(mark, band.area.centre());
    }
}

fn band_colour(band: &Band) -> Color {
    if band.has_stones {
        STONE
    } else {
        palette::CREAM
    }
}

/// Sparks leave dots, which take the colour of their charge, and stones leave arrowheads.
fn draw_path(painter: &mut Painter, path: &Path, first_dot: f32) {
    let steps = || {
        path.points
            .windows(2)
            .map(|pair| (pair[0], pair[1] - pair[0]))
    };
    // Dots keep their size on a small screen, or only their dark edges would show.
    let least_scale = (0.6 * painter.surface().density).max(0.9);
    let growth = (least_scale / painter.space.scale).max(1.0);
    let length: f32 = steps().map(|(_, step)| step.length()).sum();
    let (mut bounces, mut charge) = (path.bounces.iter().peekable(), 0);
    let (mut travelled, mut next_dot) = (0.0, first_dot * growth);
    let (Some(&dot), Some(&arrow)) = (
        painter.frames("mark/dot").first(),
        painter.frames("mark/arrow").first(),
    ) else {
        return;
    };
    for (from, step) in steps() {
        let is_here = |&&(at, _): &&(Vec2, u8)| {
            at.distance(from) < step.length() + if path.is_stone { 40.0 } else { 14.0 }
        };
        if let Some(&(at, after)) = bounces.next_if(is_here) {
            if after > charge && !path.is_stone {
                painter.halo(Halo::Star4, at, 11.0, 0.0, palette::INK);
                painter.halo(Halo::Star4, at, 8.0, 0.0, charge::colour(after));
            }
            charge = after;
        }
        let end = travelled + step.length();
        while next_dot < end {
            let at = from + step * (next_dot - travelled) / (end - travelled);
            let left = if path.end == End::Onward {
                (length - next_dot) / FADE
            } else {
                1.0
            };
            if path.is_stone {
                let look = Look {
                    angle: step.to_angle(),
                    scale: Vec2::splat(0.7 * growth),
                    ..Look::tinted(STONE.with_alpha(left.min(0.9)))
                };
                painter.draw(arrow, at, look);
                next_dot += 2.0 * DOT_GAP * growth;
            } else {
                let (colour, scale) = match charge {
                    // A spark that has only met the rim is of the least interest.
                    0 if bounces.len() < path.bounces.len() => {
                        (WHITE.with_alpha(left.min(0.35)), 0.5)
                    }
                    0 => (WHITE.with_alpha(left.min(0.85)), 0.5),
                    _ => (
                        charge::colour(charge.max(4)).with_alpha(left.min(1.0)),
                        0.67,
                    ),
                };
                painter.draw(
                    dot,
                    at,
                    Look {
                        scale: Vec2::splat(scale * growth),
                        ..Look::tinted(colour)
                    },
                );
                next_dot += DOT_GAP * growth;
            }
        }
        travelled = end;
    }
}

/// The numbers, in interface units, over a world that lies in `world`. `wells` are the places that pay.
pub fn draw_labels(
    painter: &mut Painter,
    labels: &mut Labels,
    world: Space,
    forecast: &Forecast,
    wells: &[Vec2],
    has_coins: bool,
) {
    let interface = painter.space;
    let on_screen = |at| interface.under(world.to_screen(at));
    let style = |colour| Style::new(colour).centred().outlined();
    for &well in wells {
        let tile = ui::rect(Aabb::from_centre(well, Vec2::splat(TILE)));
        labels.avoid(interface.area_under(world.snap_rect(tile)));
    }
    for (well, text) in well_labels(forecast, wells, has_coins) {
        let style = style(palette::GOLD);
        let size = painter.measure(&text, style) + vec2(6.0, 2.0);
        let centre = on_screen(well - Vec2::Y * TILE / 2.0) - Vec2::Y * (size.y / 2.0 + 1.0);
        if painter.view().contains(centre)
            && let Some(area) = labels.place(centre, size)
        {
            draw_plate(painter, area);
            painter.label(&text, area, style);
        }
    }
    for (index, band) in forecast.bands.iter().enumerate() {
        // Showers that share a band share a label.
        let alike = |other: &&Band| other.area == band.area && other.has_stones == band.has_stones;
        if forecast.bands[..index].iter().any(|other| alike(&other)) {
            continue;
        }
        let count: u32 = forecast
            .bands
            .iter()
            .filter(alike)
            .map(|band| band.count)
            .sum();
        let name = match band {
            Band {
                has_comet: true, ..
            } => "comet",
            Band {
                has_stones: true, ..
            } => "stone",
            _ => "spark",
        };
        let text = format!("{count} {name}{}", if count == 1 { "" } else { "s" });
        let under = band.area.centre() + Vec2::Y * (band.area.size().y / 2.0 + BAND_MARGIN.y);
        let colour = if band.has_stones {
            palette::PINK
        } else {
            palette::CREAM
        };
        labels.put(
            painter,
            &text,
            on_screen(under) + Vec2::Y * 7.0,
            style(colour),
        );
    }
    // Each shower's best path shows its charge, bounce by bounce.
    for band in 0..forecast.bands.len() {
        let paths = forecast
            .paths
            .iter()
            .filter(|path| path.band == band && !path.is_stone);
        let best = paths.max_by_key(|path| path.bounces.last().map(|&(_, charge)| charge));
        let mut last = 0;
        for &(at, charge) in best.iter().flat_map(|path| &path.bounces) {
            if charge > std::mem::replace(&mut last, charge) {
                let colour = charge::colour(charge.max(4));
                labels.put(
                    painter,
                    &format!("★{charge}"),
                    on_screen(at) - Vec2::Y * 13.0,
                    style(colour),
                );
            }
        }
    }
}

/// Counts paths, and gives no share of the shower: a crowd scatters sparks that alone would sink.
fn well_labels(forecast: &Forecast, wells: &[Vec2], has_coins: bool) -> Vec<(Vec2, String)> {
    let sparks = forecast.paths.iter().filter(|path| !path.is_stone).count();
    let label = |(well, count, coins): (Vec2, usize, u32)| {
        let text = match coins as usize / count {
            _ if !has_coins => format!("{count} of {sparks} paths"),
            0 => format!("{count} of {sparks} paths, too little charge to pay"),
            1 => format!("{count} of {sparks} paths, 1 coin each"),
            each => format!("{count} of {sparks} paths, {each} coins each"),
        };
        (well, text)
    };
    takings(forecast, wells).into_iter().map(label).collect()
}

/// For each of `wells` that pays: how many sparks' paths end in it, and their coins.
fn takings(forecast: &Forecast, wells: &[Vec2]) -> Vec<(Vec2, usize, u32)> {
    let mut takings: Vec<_> = wells.iter().map(|&well| (well, 0, 0_u32)).collect();
    let is_a_sunk_spark = |path: &&Path| path.end == End::Sunk && !path.is_stone;
    for path in forecast.paths.iter().filter(is_a_sunk_spark) {
        let distance = |well: Vec2| {
            path.points
                .last()
                .map_or(f32::MAX, |end| end.distance(well))
        };
        let nearest = takings
            .iter_mut()
            .min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
        if let Some((_, count, coins)) = nearest.filter(|(well, ..)| distance(*well) < 1.5 * TILE) {
            (*count, *coins) = (*count + 1, coins.saturating_add(path.coins));
        }
    }
    takings.retain(|&(_, count, _)| count > 0);
    takings
}

fn distinct(points: impl Iterator<Item = Vec2>) -> Vec<Vec2> {
    let mut found = Vec::new();
    for point in points {
        if !found.contains(&point) {
            found.push(point);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wells_label_counts_sparks_and_leaves_stones_out() {
        let path = |is_stone, end, coins| Path {
            band: 0,
            drop: 0,
            is_stone,
            points: vec![Vec2::ZERO],
            bounces: Vec::new(),
            fed: Vec::new(),
            coins,
            end,
        };
        let forecast = Forecast {
            bands: Vec::new(),
            paths: vec![
                path(false, End::Sunk, 6),
                path(false, End::Onward, 0),
                path(true, End::Sunk, 40),
            ],
        };
        assert_eq!(
            well_labels(&forecast, &[Vec2::ZERO], true),
            [(Vec2::ZERO, "1 of 2 paths, 6 coins each".into())]
        );
        assert_eq!(
            well_labels(&forecast, &[Vec2::ZERO], false)[0].1,
            "1 of 2 paths"
        );
    }
}
