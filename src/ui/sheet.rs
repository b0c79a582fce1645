//! The game's sprites, meteors and fonts on one texture, so that they batch together.

use std::collections::HashMap;

use image::RgbaImage;
use macroquad::prelude::*;

use super::font::Glyphs;
use super::generated::{dilated, halos};
use super::shader::upload;
use crate::{assets, meteorites};

const METEOR_CELL: u32 = meteorites::CELL as u32;
/// Clear rows between the stacked images.
const GAP: u32 = 2;
/// The texels to a pixel of the meteors' art.
const METEOR_PIXEL: u32 = 2;

/// A picture on the sheet.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub source: Rect,
    /// The point that it is placed and turned by, from its top left.
    pub anchor: Vec2,
}

pub struct Sheet {
    pub texture: Texture2D,
    /// The size of one of its pixels, in texture coordinates.
    pub texel: Vec2,
    /// The texture coordinates of a solid white pixel.
    pub white: Vec2,
    pub halos_top: f32,
    /// In the order of `Font`.
    pub fonts: [Glyphs; 2],
    frames: HashMap<String, Vec<Sprite>>,
    /// The opaque part of each cell of `meteors.png`, from the cell's top left, by row.
    meteors: Vec<Vec<Rect>>,
    meteors_top: f32,
    outlines_top: f32,
}

impl Sheet {
    pub fn load() -> Self {
        let files = ["sprites.png", "meteors.png", "font.png", "code-font.png"];
        let [sprites, rocks, font, code] = files.map(decode);
        let meteors = opaque_parts(&rocks);
        let (outlines, font_edges, code_edges) = (
            dilated(&rocks, METEOR_PIXEL),
            dilated(&font, 1),
            dilated(&code, 1),
        );
        let (image, tops) = stack([
            sprites,
            rocks,
            outlines,
            font,
            font_edges,
            code,
            code_edges,
            halos(),
        ]);
        let [
            _,
            meteors_top,
            outlines_top,
            font_top,
            font_edges,
            code_top,
            code_edges,
            halos_top,
        ] = tops;
        let frames = read_frames(assets::file("sprites.json"));
        let texel = 1.0 / vec2(image.width() as f32, image.height() as f32);
        Self {
            texture: upload(image.width(), image.height(), image.into_raw()),
            texel,
            white: frames["pixel"][0].source.center() * texel,
            halos_top,
            outlines_top,
            fonts: [
                Glyphs::read(assets::file("font.json"), font_top, font_edges),
                Glyphs::read(assets::file("code-font.json"), code_top, code_edges),
            ],
            frames,
            meteors,
            meteors_top,
        }
    }

    /// `name/0`, `name/1`... or `name` alone. Empty if there is no such sprite.
    pub fn frames(&self, name: &str) -> &[Sprite] {
        self.frames.get(name).map_or(&[], Vec::as_slice)
    }

    /// The white silhouette of a meteor's sprite, one pixel larger all round.
    pub fn outline(&self, Sprite { source, anchor }: Sprite) -> Sprite {
        let (spread, down) = (METEOR_PIXEL as f32, self.outlines_top - self.meteors_top);
        Sprite {
            source: Rect::new(
                source.x - spread,
                source.y + down - spread,
                source.w + 2.0 * spread,
                source.h + 2.0 * spread,
            ),
            anchor: anchor + spread,
        }
    }

    pub fn meteor(&self, column: usize, row: usize, pivot: Vec2) -> Sprite {
        let cell =
            vec2(column as f32, row as f32) * METEOR_CELL as f32 + Vec2::Y * self.meteors_top;
        let opaque = self.meteors[row][column];
        Sprite {
            source: opaque.offset(cell),
            anchor: pivot - opaque.point(),
        }
    }
}

/// A pebble fills a twentieth of its cell, and clear pixels cost as much to draw as any.
fn opaque_parts(meteors: &RgbaImage) -> Vec<Vec<Rect>> {
    let opaque_part = |cell: UVec2| {
        let (mut min, mut max) = (UVec2::splat(METEOR_CELL), UVec2::ZERO);
        for y in 0..METEOR_CELL {
            let start = ((cell.y + y) * meteors.width() + cell.x) as usize * 4;
            let (row, _) = meteors.as_raw()[start..][..METEOR_CELL as usize * 4].as_chunks::<4>();
            let opaque = |&[.., alpha]: &[u8; 4]| alpha > 0;
            if let Some((first, last)) = row
                .iter()
                .position(opaque)
                .zip(row.iter().rposition(opaque))
            {
                min = min.min(uvec2(first as u32, y));
                max = max.max(uvec2(last as u32, y) + 1);
            }
        }
        let size = max.saturating_sub(min).as_vec2();
        Rect::new(min.x as f32, min.y as f32, size.x, size.y)
    };
    let starts = |length: u32| (0..length / METEOR_CELL).map(|cell| cell * METEOR_CELL);
    let row = |y| {
        starts(meteors.width())
            .map(|x| opaque_part(uvec2(x, y)))
            .collect()
    };
    starts(meteors.height()).map(row).collect()
}

fn decode(file: &str) -> RgbaImage {
    image::load_from_memory(assets::file(file))
        .unwrap_or_else(|error| panic!("assets/{file}: {error}"))
        .into_rgba8()
}

/// Puts each image under the one before, and tells where each begins.
fn stack<const N: usize>(images: [RgbaImage; N]) -> (RgbaImage, [f32; N]) {
    let width = images.iter().map(RgbaImage::width).max().unwrap_or(0);
    let height = images.iter().map(|image| image.height() + GAP).sum();
    let mut stacked = RgbaImage::new(width, height);
    let mut next = 0;
    let tops = images.map(|image| {
        let top = next;
        let rows = stacked
            .chunks_exact_mut(width as usize * 4)
            .skip(top as usize);
        for (row, source) in rows.zip(image.chunks_exact(image.width() as usize * 4)) {
            row[..source.len()].copy_from_slice(source);
        }
        next += image.height() + GAP;
        top as f32
    });
    (stacked, tops)
}

fn read_frames(json: &[u8]) -> HashMap<String, Vec<Sprite>> {
    let entries: HashMap<String, [f32; 6]> =
        serde_json::from_slice(json).unwrap_or_else(|error| panic!("assets/sprites.json: {error}"));
    let sprite = |&[x, y, w, h, anchor_x, anchor_y]: &[f32; 6]| Sprite {
        source: Rect::new(x, y, w, h),
        anchor: vec2(anchor_x, anchor_y),
    };
    let mut frames = HashMap::new();
    for (name, entry) in &entries {
        frames.entry(name.clone()).or_insert(vec![sprite(entry)]);
        if let Some(stem) = name.strip_suffix("/0") {
            let numbered = (0..).map_while(|frame| entries.get(&format!("{stem}/{frame}")));
            frames.insert(stem.to_owned(), numbered.map(sprite).collect());
        }
    }
    frames
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collision::{Aabb, TurnedMask};
    use crate::meteorites::{Kind, Rock};
    use crate::ui::{Space, sprites::turned_corners};

    #[test]
    fn numbered_sprites_are_also_the_frames_of_their_stem() {
        let frames = read_frames(br#"{"walk/1": [8,0,8,8,4,8], "walk/0": [0,0,8,8,4,8]}"#);
        let lefts = |name: &str| frames[name].iter().map(|s| s.source.x).collect::<Vec<_>>();
        assert_eq!(lefts("walk"), [0.0, 8.0]);
        assert_eq!(lefts("walk/1"), [8.0]);
    }

    #[test]
    fn at_every_angle_a_drawn_meteor_is_within_a_pixel_of_its_mask() {
        let image = decode("meteors.png");
        let parts = opaque_parts(&image);
        let at = vec2(100.3, 200.6);
        for (kind, size) in [(Kind::A, 0), (Kind::B, 3), (Kind::B, 17), (Kind::A, 29)] {
            let rock = Rock {
                kind,
                colour: 2,
                size,
            };
            let (left, top) = rock.sheet_corner();
            let source = parts[usize::from(top / meteorites::CELL)][usize::from(size)];
            let sprite = Sprite {
                source,
                anchor: rock.mask().pivot() - source.point(),
            };
            let origin = uvec2(left.into(), top.into()) + source.point().as_uvec2();
            let opaque = |&(x, y): &(u32, u32)| image[(origin.x + x, origin.y + y)][3] > 0;
            let texels =
                (0..source.h as u32).flat_map(|y| (0..source.w as u32).map(move |x| (x, y)));
            let texels: Vec<_> = texels.filter(opaque).collect();
            assert_eq!(texels.len() as u32, rock.mask().upright().area());

            for step in 0..TurnedMask::ANGLES {
                let angle = TurnedMask::snapped(
                    step as f32 * std::f32::consts::TAU / TurnedMask::ANGLES as f32,
                );
                let [first, right, _, below] = turned_corners(sprite, at, angle, Space::SCREEN);
                let mask = rock.mask().at(at, angle);
                for &(x, y) in &texels {
                    let share = (uvec2(x, y).as_vec2() + 0.5) / source.size();
                    let drawn = first + (right - first) * share.x + (below - first) * share.y;
                    assert!(
                        mask.overlaps_box(&Aabb::from_centre(drawn, Vec2::splat(2.0))),
                        "size {size}, angle {angle}"
                    );
                }
                assert!(
                    mask.mask.area().abs_diff(texels.len() as u32) * 10 < texels.len() as u32,
                    "no larger, either"
                );
            }
        }
    }
}
