//! A ball, a paddle on the mouse, and bricks: `cargo run --example bricks`.

use macroquad::prelude::*;
use starfall::collision::{Aabb, Circle, bounce};

/// Short enough that the ball moves less than its radius in one.
const TICK: f32 = 1.0 / 120.0;
const SERVE: (Circle, Vec2) = (Circle::new(vec2(300.0, 400.0), 10.0), vec2(220.0, -320.0));
const WALLS: [Aabb; 3] = [
    Aabb::new(vec2(-90.0, -90.0), vec2(10.0, 600.0)),
    Aabb::new(vec2(790.0, -90.0), vec2(890.0, 600.0)),
    Aabb::new(vec2(-90.0, -90.0), vec2(890.0, 10.0)),
];

#[macroquad::main("Starfall example: bricks")]
async fn main() {
    let (mut ball, mut velocity) = SERVE;
    let (mut bricks, mut owed) = (Vec::new(), 0.0);

    while !is_key_pressed(KeyCode::Escape) {
        let x = mouse_position().0.clamp(70.0, 730.0);
        let paddle = Aabb::from_centre(vec2(x, 560.0), vec2(120.0, 20.0));
        if bricks.is_empty() {
            bricks.extend((0..40).map(brick));
        }

        // A fixed tick, so that the bounces are the same at any frame rate.
        owed += get_frame_time().min(0.1);
        while owed >= TICK {
            owed -= TICK;
            ball.centre += velocity * TICK;
            for solid in WALLS.iter().chain([&paddle]) {
                rebound(&mut ball, &mut velocity, solid);
            }
            bricks.retain(|brick| !rebound(&mut ball, &mut velocity, brick));
            if ball.centre.y > 650.0 {
                (ball, velocity) = SERVE;
            }
        }

        clear_background(DARKBLUE);
        WALLS.iter().for_each(|wall| draw_box(wall, GRAY));
        bricks.iter().for_each(|brick| draw_box(brick, ORANGE));
        draw_box(&paddle, WHITE);
        draw_circle(ball.centre.x, ball.centre.y, ball.radius, YELLOW);
        next_frame().await;
    }
}

/// Bounces the ball off a side or a corner of `solid`. Returns whether they met.
fn rebound(ball: &mut Circle, velocity: &mut Vec2, solid: &Aabb) -> bool {
    let Some((contact, _)) = ball.box_contact(solid) else {
        return false;
    };
    ball.centre -= contact.normal * contact.depth;
    *velocity = bounce(*velocity, contact.normal, 1.0);
    true
}

fn brick(place: u8) -> Aabb {
    let cell = vec2((place % 10).into(), (place / 10).into());
    Aabb::from_corner(vec2(54.0, 70.0) + cell * vec2(70.0, 32.0), vec2(62.0, 24.0))
}

fn draw_box(aabb: &Aabb, colour: Color) {
    draw_rectangle(aabb.min.x, aabb.min.y, aabb.size().x, aabb.size().y, colour);
}
