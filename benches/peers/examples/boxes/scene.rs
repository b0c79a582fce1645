//! A walled room of boxes and blocks, in pixels. They cover a seventh of its floor.

use starfall::collision::{Aabb, Vec2, vec2};

pub const BOX: f32 = 16.0;
const BLOCK: f32 = 32.0;
const SPACING: f32 = 48.0;
/// One spot in this many holds a block.
const BLOCK_EVERY: usize = 11;

pub struct Scene {
    pub walls: Vec<Aabb>,
    /// Each one's centre and velocity.
    pub boxes: Vec<(Vec2, Vec2)>,
}

impl Scene {
    pub fn new(count: usize) -> Self {
        let spots = count * BLOCK_EVERY / (BLOCK_EVERY - 1);
        let across = spots.isqrt() + 1;
        let side = across as f32 * SPACING;
        let mut walls = vec![
            Aabb::new(vec2(-BLOCK, 0.0), vec2(0.0, side)),
            Aabb::new(vec2(0.0, -BLOCK), vec2(side, 0.0)),
            Aabb::new(vec2(side, 0.0), vec2(side + BLOCK, side)),
            Aabb::new(vec2(0.0, side), vec2(side, side + BLOCK)),
        ];
        let mut boxes = Vec::new();
        for spot in 0..spots {
            let centre = (vec2((spot % across) as f32, (spot / across) as f32) + 0.5) * SPACING;
            if spot % BLOCK_EVERY == 0 {
                walls.push(Aabb::from_centre(centre, Vec2::splat(BLOCK)));
            } else {
                // Headings a golden angle apart, and speeds from 60 to 240 px/s.
                let speed = 60.0 + (spot * 37 % 181) as f32;
                boxes.push((centre, Vec2::from_angle(spot as f32 * 2.399_963) * speed));
            }
        }
        Self { walls, boxes }
    }
}
