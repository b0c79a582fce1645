//! Ledges, a ramp, a lift, coins and a door: `cargo run --example platformer`.

use macroquad::prelude::*;
use starfall::collision::{
    Aabb, Circle, Collider, ColliderId, Colliders, Controller, Geometry, Response, SensorEvent,
    Shape,
};

const TICK: f32 = 1.0 / 60.0;
const GRAVITY: f32 = 1800.0;
const RUN: f32 = 240.0;
const JUMP: f32 = 620.0;
const UP: Vec2 = Vec2::NEG_Y;

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Hero,
    Ground,
    Ledge,
    Lift,
    Coin,
    Door,
    Goal,
}

#[macroquad::main("Starfall example: platformer")]
async fn main() {
    let (mut world, hero, lift) = level();
    let (mut velocity, mut owed, mut won) = (Vec2::ZERO, 0.0, false);

    while !is_key_pressed(KeyCode::Escape) {
        owed += get_frame_time().min(0.1);
        while owed >= TICK {
            owed -= TICK;
            world.update(lift, |lift| match lift.position().y {
                ..180.0 => lift.velocity.y = 90.0,
                480.0.. => lift.velocity.y = -90.0,
                _ => {}
            });
            world.advance(TICK);

            let held = |key| f32::from(is_key_down(key));
            velocity.x = (held(KeyCode::Right) - held(KeyCode::Left)) * RUN;
            velocity.y += GRAVITY * TICK;
            let moved = world.move_with(hero, velocity * TICK, |_, thing| match thing {
                Thing::Ledge if is_key_down(KeyCode::Down) => Response::Ignore,
                _ => Response::Slide,
            });
            let moved = moved.expect("the hero is never removed");
            velocity = moved.velocity(velocity);
            if moved.floor.is_some() && is_key_down(KeyCode::Up) {
                velocity.y = -JUMP;
            }

            for event in world.sensor_events() {
                if let SensorEvent::Entered { sensor, .. } = event {
                    match world[sensor] {
                        Thing::Coin => _ = world.remove(sensor),
                        _ => won = true,
                    }
                }
            }
            if let (None, Some(door)) = (find(&world, Thing::Coin), find(&world, Thing::Door)) {
                world.remove(door);
            }
        }

        clear_background(Color::from_hex(0x1b2440));
        world.iter().for_each(|(_, it, &thing)| draw(it, thing));
        let text = match (won, find(&world, Thing::Door)) {
            (true, _) => "You made it!",
            (_, Some(_)) => "Arrow keys run, jump and drop. The coins open the door.",
            (_, None) => "The door is open.",
        };
        draw_text(text, 20.0, 34.0, 28.0, WHITE);
        next_frame().await;
    }
}

/// The world, its hero and its lift.
fn level() -> (Colliders<Thing>, ColliderId, ColliderId) {
    let rect = |x, y, width, height| Aabb::from_corner(vec2(x, y), vec2(width, height));
    let block = |x, y, width, height| Collider::new(rect(x, y, width, height));
    let mut world = Colliders::bounded(rect(0.0, 0.0, 800.0, 600.0));
    let ramp = vec![vec2(220.0, 560.0), vec2(460.0, 480.0), vec2(460.0, 560.0)];
    for ground in [
        block(0.0, 560.0, 800.0, 40.0),
        Collider::new(Shape::Polygon(ramp)),
        block(460.0, 480.0, 340.0, 80.0),
        block(0.0, 180.0, 690.0, 20.0),
        block(0.0, 50.0, 140.0, 20.0),
    ] {
        world.insert(ground, Thing::Ground);
    }
    for (x, y) in [(40.0, 475.0), (90.0, 390.0), (40.0, 305.0)] {
        world.insert(block(x, y, 110.0, 8.0).one_way(UP), Thing::Ledge);
    }
    for centre in [
        (120.0, 270.0),
        (340.0, 495.0),
        (560.0, 455.0),
        (400.0, 155.0),
    ] {
        let coin = Collider::new(Circle::new(centre.into(), 10.0));
        world.insert(coin.sensor(), Thing::Coin);
    }
    world.insert(block(120.0, 70.0, 20.0, 110.0), Thing::Door);
    world.insert(block(20.0, 130.0, 40.0, 50.0).sensor(), Thing::Goal);

    let lift = block(0.0, 0.0, 110.0, 10.0).one_way(UP);
    let lift = lift.at(vec2(690.0, 480.0)).with_velocity(UP * 90.0);
    let lift = world.insert(lift, Thing::Lift);
    let hero = block(-12.0, -36.0, 24.0, 36.0).at(vec2(120.0, 560.0));
    let hero = world.insert(hero.character(Controller::platformer()), Thing::Hero);
    (world, hero, lift)
}

fn find(world: &Colliders<Thing>, wanted: Thing) -> Option<ColliderId> {
    (world.iter()).find_map(|(id, _, &thing)| (thing == wanted).then_some(id))
}

fn draw(collider: &Collider, thing: Thing) {
    let colour = match thing {
        Thing::Hero => SKYBLUE,
        Thing::Ground => DARKGREEN,
        Thing::Ledge => BEIGE,
        Thing::Lift => LIGHTGRAY,
        Thing::Coin => GOLD,
        Thing::Door => RED,
        Thing::Goal => VIOLET,
    };
    let (corner, size) = (collider.bounds().min, collider.bounds().size());
    match collider.geometry() {
        Geometry::Circle(it) => draw_circle(it.centre.x, it.centre.y, it.radius, colour),
        Geometry::Shape(Shape::Polygon(it)) => draw_triangle(it[0], it[1], it[2], colour),
        _ => draw_rectangle(corner.x, corner.y, size.x, size.y, colour),
    }
}
