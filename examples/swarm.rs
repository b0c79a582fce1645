//! Spinning sprites that bounce by their pixels: `cargo run --example swarm`.

use macroquad::prelude::*;
use starfall::collision::{Aabb, Arena, Body, Mask, Solids, Swarm, TurnedMask};

const TICK: f32 = 1.0 / 60.0;
const SIDE: u16 = 48;

#[macroquad::main("Starfall example: swarm")]
async fn main() {
    let image = crescent();
    let texture = Texture2D::from_image(&image);
    let masks = [TurnedMask::new(Mask::from_rgba(SIDE, SIDE, &image.bytes))];
    let room = Solids::new(Aabb::new(Vec2::ZERO, vec2(800.0, 600.0)));
    let body = |place: u8| {
        let position = vec2((place % 8).into(), (place / 8).into()) * 90.0 + 80.0;
        Body {
            velocity: Vec2::from_angle(place.into()) * 120.0,
            ..Body::new(position, 1.0, masks[0].inertia(1.0))
        }
    };
    let mut bodies: Vec<Body> = (0..40).map(body).collect();
    let (mut swarm, mut owed) = (Swarm::default(), 0.0);

    while !is_key_pressed(KeyCode::Escape) {
        owed += get_frame_time().min(0.1);
        while owed >= TICK {
            owed -= TICK;
            swarm.step(&mut bodies, &Arena::new(&masks, &room), TICK);
        }

        clear_background(DARKBLUE);
        for body in &bodies {
            // Turned about the centre of mass, by the mask's own angle: what is seen collides.
            let corner = body.position - masks[0].pivot();
            let turned = DrawTextureParams {
                rotation: TurnedMask::snapped(body.angle),
                pivot: Some(body.position),
                ..Default::default()
            };
            draw_texture_ex(&texture, corner.x, corner.y, WHITE, turned);
        }
        let energy: f64 = bodies.iter().map(Body::energy).sum();
        draw_text(format!("Energy: {energy:.0}"), 20.0, 40.0, 32.0, WHITE);
        next_frame().await;
    }
}

/// Any image with clear pixels will do.
fn crescent() -> Image {
    let mut image = Image::gen_image_color(SIDE, SIDE, BLANK);
    let side = u32::from(SIDE);
    for (x, y) in (0..side * side).map(|pixel| (pixel % side, pixel / side)) {
        let at = uvec2(x, y).as_vec2() + 0.5;
        if at.distance(vec2(24.0, 24.0)) < 23.0 && at.distance(vec2(40.0, 24.0)) > 18.0 {
            image.set_pixel(x, y, GOLD);
        }
    }
    image
}
