//! Packs the pictures that a map uses onto a few large pages.

use std::collections::BTreeMap;

use macroquad::prelude::{Rect, UVec2, Vec2, uvec2};

use crate::level::scenery::Image;

/// The largest texture that every GPU in use takes.
pub const PAGE_SIDE: u32 = 4096;

/// Each piece's edge pixels are repeated round it, so that no zoom shows its neighbour.
const BORDER: u32 = 1;

/// A rectangle of an image: its index, then x, y, width and height. Past its edge the image repeats.
pub type Source = (usize, [u32; 4]);

/// All or part of a picture, on one page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub page: usize,
    /// Where it is on the page, in pixels.
    pub area: Rect,
    /// What it shows, within the picture's unit square.
    pub part: Rect,
}

pub struct Atlas {
    pub pages: Vec<Image>,
    /// A picture larger than a page has several pieces.
    pub pieces: BTreeMap<Source, Vec<Piece>>,
}

/// A piece that has no place yet.
struct Cut {
    of: Source,
    /// From the picture's top left.
    corner: UVec2,
    size: UVec2,
}

impl Atlas {
    /// `sources` has no repeats.
    pub fn pack(images: &[Image], sources: impl Iterator<Item = Source>, side: u32) -> Self {
        let mut cuts: Vec<Cut> = sources
            .flat_map(|source| cut_up(source, side - 2 * BORDER))
            .collect();
        cuts.sort_by_key(|cut| std::cmp::Reverse(cut.size.y));
        let (places, sizes) = shelve(&cuts, side);
        let blank = |size: UVec2| Image {
            width: size.x,
            height: size.y,
            rgba: vec![0; (size.x * size.y * 4) as usize],
        };
        let mut atlas = Self {
            pages: sizes.into_iter().map(blank).collect(),
            pieces: BTreeMap::new(),
        };
        for (cut, (page, at)) in cuts.iter().zip(places) {
            copy(&images[cut.of.0], cut, &mut atlas.pages[page], at);
            let (_, [.., width, height]) = cut.of;
            let whole = uvec2(width, height).as_vec2();
            atlas.pieces.entry(cut.of).or_default().push(Piece {
                page,
                area: rect((at + BORDER).as_vec2(), cut.size.as_vec2()),
                part: rect(cut.corner.as_vec2() / whole, cut.size.as_vec2() / whole),
            });
        }
        atlas
    }
}

fn rect(corner: Vec2, size: Vec2) -> Rect {
    Rect::new(corner.x, corner.y, size.x, size.y)
}

fn cut_up(of: Source, longest: u32) -> impl Iterator<Item = Cut> {
    let (_, [.., width, height]) = of;
    let starts = move |length| (0..length).step_by(longest as usize);
    starts(height).flat_map(move |y| {
        starts(width).map(move |x| Cut {
            of,
            corner: uvec2(x, y),
            size: uvec2(width - x, height - y).min(UVec2::splat(longest)),
        })
    })
}

/// Lays the cuts out in rows. Returns each one's page and place, and each page's size.
fn shelve(cuts: &[Cut], side: u32) -> (Vec<(usize, UVec2)>, Vec<UVec2>) {
    let (mut places, mut pages) = (Vec::new(), Vec::new());
    let (mut pen, mut used) = (UVec2::ZERO, UVec2::ZERO);
    for cut in cuts {
        let size = cut.size + 2 * BORDER;
        if pen.x + size.x > side {
            pen = uvec2(0, used.y);
        }
        if pen.y + size.y > side {
            pages.push(used);
            (pen, used) = (UVec2::ZERO, UVec2::ZERO);
        }
        places.push((pages.len(), pen));
        used = used.max(pen + size);
        pen.x += size.x;
    }
    pages.extend((!cuts.is_empty()).then_some(used));
    (places, pages)
}

/// Copies a cut and its border, whose top left goes to `at`.
fn copy(image: &Image, cut: &Cut, page: &mut Image, at: UVec2) {
    let (_, [x, y, ..]) = cut.of;
    let corner = uvec2(x, y) + cut.corner;
    let width = cut.size.x as usize;
    let (source, _) = image.rgba.as_chunks::<4>();
    let (target, _) = page.rgba.as_chunks_mut::<4>();
    for row in 0..cut.size.y + 2 * BORDER {
        let source_row = corner.y + row.saturating_sub(BORDER).min(cut.size.y - 1);
        let from =
            &source[(source_row % image.height * image.width) as usize..][..image.width as usize];
        let to = &mut target[((at.y + row) * page.width + at.x) as usize..][..width + 2];
        for (to, from) in to[1..=width]
            .iter_mut()
            .zip(from.iter().cycle().skip(corner.x as usize))
        {
            *to = *from;
        }
        (to[0], to[width + 1]) = (to[1], to[width]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_is_found_again_and_bordered_by_itself() {
        let rgba = (0..40)
            .flat_map(|y| (0..50).flat_map(move |x| [x, y, 0, 255]))
            .collect();
        let images = [Image {
            width: 50,
            height: 40,
            rgba,
        }];
        let sources = [[0, 0, 50, 40], [3, 4, 5, 6], [49, 39, 1, 1]].map(|area| (0, area));
        let atlas = Atlas::pack(&images, sources.into_iter(), 16);
        assert!(
            atlas
                .pages
                .iter()
                .all(|page| page.width.max(page.height) <= 16)
        );

        for source @ (_, [left, top, width, height]) in sources {
            let mut area = 0.0;
            for Piece {
                page,
                area: on_page,
                part,
            } in &atlas.pieces[&source]
            {
                let page = &atlas.pages[*page];
                let first = uvec2(left, top)
                    + (part.point() * uvec2(width, height).as_vec2())
                        .round()
                        .as_uvec2();
                let size = on_page.size().as_uvec2();
                for step in (0..size.y + 2).flat_map(|y| (0..size.x + 2).map(move |x| uvec2(x, y)))
                {
                    let at = on_page.point().as_uvec2() + step - 1;
                    let wanted = first + step.clamp(UVec2::ONE, size) - 1;
                    let found = &page.rgba[(at.y * page.width + at.x) as usize * 4..][..2];
                    assert_eq!(found, [wanted.x as u8, wanted.y as u8]);
                }
                area += on_page.w * on_page.h;
            }
            assert_eq!(area, (width * height) as f32);
        }
    }
}
