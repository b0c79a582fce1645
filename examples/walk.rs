//! A box that walks, slides along walls and picks up coins: `cargo run --example walk`.

use macroquad::prelude::*;
use starfall::collision::{Aabb, Circle, Remove, Shape, Solids, one_against_group, walk};

const SIZE: Vec2 = vec2(36.0, 36.0);
const SPEED: f32 = 240.0;
/// A corner clipped by this much is slid round.
const CORNER_SLIP: f32 = 8.0;
const WALLS: [Aabb; 3] = [
    Aabb::new(vec2(200.0, 120.0), vec2(230.0, 420.0)),
    Aabb::new(vec2(230.0, 390.0), vec2(560.0, 420.0)),
    Aabb::new(vec2(380.0, 180.0), vec2(620.0, 260.0)),
];

#[macroquad::main("Starfall example: walk")]
async fn main() {
    let mut solids = Solids::new(Aabb::new(Vec2::ZERO, vec2(800.0, 600.0)));
    solids.extend(WALLS.map(Shape::Box));
    let mut player = vec2(100.0, 320.0);
    let coin = |x| Circle::new(vec2(x, 320.0), 10.0);
    let mut coins = [160.0, 300.0, 400.0, 500.0, 680.0].map(coin).to_vec();
    let mut score = 0;

    while !is_key_pressed(KeyCode::Escape) {
        let held = |key| f32::from(is_key_down(key));
        let across = held(KeyCode::Right) - held(KeyCode::Left);
        let down = held(KeyCode::Down) - held(KeyCode::Up);
        // However long the frame, `walk` stops at the first wall on the way.
        let step = vec2(across, down).normalize_or_zero() * SPEED * get_frame_time();
        player = walk(player, SIZE, step, CORNER_SLIP, &solids);

        let hitbox = Aabb::from_centre(player, SIZE);
        let touches = |hitbox: &Aabb, coin: &Circle| coin.overlaps_box(hitbox);
        score += 10 * one_against_group(&hitbox, &mut coins, Remove::Hit, touches).len();

        clear_background(DARKGREEN);
        WALLS.iter().for_each(|wall| draw_box(wall, BROWN));
        for coin in &coins {
            draw_circle(coin.centre.x, coin.centre.y, coin.radius, GOLD);
        }
        draw_box(&hitbox, SKYBLUE);
        draw_text(
            format!("Arrow keys walk. Score: {score}"),
            20.0,
            40.0,
            32.0,
            WHITE,
        );
        next_frame().await;
    }
}

fn draw_box(aabb: &Aabb, colour: Color) {
    draw_rectangle(aabb.min.x, aabb.min.y, aabb.size().x, aabb.size().y, colour);
}
