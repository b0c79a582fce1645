//! The scene, in metres.

use std::error::Error;
use std::f32::consts::TAU;

use serde::Deserialize;

use crate::PIXELS_A_METRE;

const WALL_THICKNESS: f32 = 4.0;

#[derive(Deserialize)]
pub struct Scene {
    pub side: f32,
    pub meteors: Vec<Meteor>,
    /// The posts and the player, which stay in pixels.
    boxes: Vec<Rectangle>,
}

#[derive(Deserialize)]
struct Rectangle {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

#[derive(Deserialize)]
pub struct Meteor {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
    pub angle: f32,
    pub spin: f32,
    pub mass: f32,
    /// Of its mask. A peer's ball or octagon has the same, so that the cover is equal.
    pub area: f32,
}

pub struct Motion {
    pub position: [f32; 2],
    pub energy: f64,
}

impl Scene {
    pub fn read(file: &str) -> Result<Self, Box<dyn Error>> {
        let mut scene: Self = serde_json::from_slice(&std::fs::read(file)?)?;
        scene.side /= PIXELS_A_METRE;
        for meteor in &mut scene.meteors {
            for length in [&mut meteor.x, &mut meteor.y, &mut meteor.vx, &mut meteor.vy] {
                *length /= PIXELS_A_METRE;
            }
            meteor.area /= PIXELS_A_METRE * PIXELS_A_METRE;
        }
        Ok(scene)
    }

    /// The centre and half size of each wall and box.
    pub fn walls(&self) -> impl Iterator<Item = ([f32; 2], [f32; 2])> {
        let (middle, thin) = (self.side / 2.0, WALL_THICKNESS / 2.0);
        let long = middle + WALL_THICKNESS;
        let rim = [
            ([middle, -thin], [long, thin]),
            ([middle, self.side + thin], [long, thin]),
            ([-thin, middle], [thin, long]),
            ([self.side + thin, middle], [thin, long]),
        ];
        let boxes = self.boxes.iter().map(|it| {
            let half = [it.width / 2.0, it.height / 2.0];
            let in_metres = |pixels: [f32; 2]| pixels.map(|length| length / PIXELS_A_METRE);
            (in_metres([it.x + half[0], it.y + half[1]]), in_metres(half))
        });
        rim.into_iter().chain(boxes)
    }
}

impl Meteor {
    pub fn ball_radius(&self) -> f32 {
        (self.area * 2.0 / TAU).sqrt()
    }

    pub fn octagon(&self) -> [[f32; 2]; 8] {
        let radius = (self.area / 8.0_f32.sqrt()).sqrt();
        std::array::from_fn(|corner| {
            let (sin, cos) = (corner as f32 * TAU / 8.0).sin_cos();
            [radius * cos, radius * sin]
        })
    }
}
