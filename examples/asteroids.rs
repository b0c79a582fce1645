//! Rocks and ground that can be shot away, pixel by pixel: `cargo run --example asteroids`.

use macroquad::prelude::*;
use starfall::collision::{
    Aabb, Circle, Collider, ColliderId, Colliders, Geometry, Mask, Material, Ray, Response, Shape,
};

const TICK: f32 = 1.0 / 60.0;
const CRATER: f32 = 16.0;
/// A piece of rock with fewer pixels is dust, and goes.
const DUST: u32 = 60;

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Ship,
    Ground,
    /// With its velocity.
    Rock(Vec2),
}

#[macroquad::main("Starfall example: asteroids")]
async fn main() {
    let mut world = Colliders::bounded(Aabb::new(Vec2::ZERO, vec2(800.0, 600.0)));
    let height = |x: f32| 70.0 + 45.0 * (x / 90.0).sin() + 15.0 * (x / 23.0).sin();
    let hills = Mask::from_fn(800, 200, |x, y| f32::from(y) > height(x.into()));
    world.insert(Collider::new(hills).at(vec2(0.0, 400.0)), Thing::Ground);
    for n in [0.0, 1.0, 2.0, 3.0, 4.0] {
        let rock = Collider::new(lump(n)).at(vec2(40.0 + n * 150.0, 70.0));
        world.insert(rock, Thing::Rock(Vec2::from_angle(n * 2.0 + 0.5) * 40.0));
    }
    let hull = Collider::new(Circle::new(Vec2::ZERO, 10.0)).at(vec2(400.0, 300.0));
    let soft = Material::default().with_restitution(0.4);
    let ship = world.insert(hull.with_material(soft), Thing::Ship);
    let (mut position, mut velocity, mut aim) = (Vec2::ZERO, Vec2::ZERO, Vec2::NEG_Y);
    let (mut shots, mut reload, mut owed) = (Vec::<Ray>::new(), 0.0, 0.0);

    while !is_key_pressed(KeyCode::Escape) {
        owed += get_frame_time().min(0.1);
        while owed >= TICK {
            (owed, reload) = (owed - TICK, reload - TICK);
            let held = |key| f32::from(is_key_down(key));
            let turn = (held(KeyCode::Right) - held(KeyCode::Left)) * 3.5 * TICK;
            aim = Vec2::from_angle(turn).rotate(aim);
            velocity = velocity * 0.99 + aim * held(KeyCode::Up) * 400.0 * TICK;
            if let Some(moved) = world.move_with(ship, velocity * TICK, |_, _| Response::Bounce) {
                (position, velocity) = (moved.position, moved.velocity(velocity));
            }
            drift_rocks(&mut world);

            if is_key_down(KeyCode::Space) && reload <= 0.0 {
                shots.push(Ray::new(position, position + aim * 15.0));
                reload = 0.12;
            }
            shots.retain_mut(|shot| {
                let hit = world.all().except(ship).cast_ray(shot);
                if let Some((id, impact)) = hit {
                    let crater = Circle::new(shot.at(impact.time), CRATER);
                    world.update(id, |struck| struck.erase(crater));
                    split(&mut world, id, crater.centre);
                }
                *shot = Ray::new(shot.to, shot.at(2.0));
                hit.is_none() && world.bounds().is_some_and(|room| room.contains(shot.from))
            });
        }

        clear_background(Color::from_hex(0x0d1128));
        world.iter().for_each(|(_, it, &thing)| draw(it, thing));
        for Ray { from, to } in &shots {
            draw_line(from.x, from.y, to.x, to.y, 2.0, YELLOW);
        }
        let corner = |angle| position + Vec2::from_angle(angle).rotate(aim) * 11.0;
        draw_triangle(corner(0.0), corner(2.5), corner(-2.5), SKYBLUE);
        draw_text("Arrow keys fly. Space shoots.", 20.0, 34.0, 28.0, WHITE);
        next_frame().await;
    }
}

fn drift_rocks(world: &mut Colliders<Thing>) {
    for (id, thing) in Vec::from_iter(world.iter().map(|(id, _, &thing)| (id, thing))) {
        if let Thing::Rock(velocity) = thing
            && let Some(moved) = world.move_with(id, velocity * TICK, |_, _| Response::Bounce)
        {
            world[id] = Thing::Rock(moved.velocity(velocity));
        }
    }
}

/// Each connected part of a rock goes on as a rock of its own, away from the blast.
fn split(world: &mut Colliders<Thing>, id: ColliderId, blast: Vec2) {
    if let Thing::Rock(velocity) = world[id]
        && let Some((rock, _)) = world.remove(id)
        && let Geometry::Mask { mask, corner } = rock.geometry()
    {
        for (part, offset) in mask.parts().into_iter().filter(|it| it.0.area() >= DUST) {
            let piece = Collider::new(part).at(*corner + offset);
            let away = (piece.bounds().centre() - blast).normalize_or_zero();
            world.insert(piece, Thing::Rock(velocity + away * 12.0));
        }
    }
}

fn lump(seed: f32) -> Mask {
    let corner = |n: u8| {
        let angle = f32::from(n) * 0.57;
        Vec2::from_angle(angle) * (38.0 + 10.0 * (angle * 3.0 + seed * 2.0).sin()) + 50.0
    };
    let mut mask = Mask::new(100, 100);
    mask.draw(Shape::Polygon((0..11).map(corner).collect()));
    mask
}

/// A row of pixels at a time, so that what is seen is what collides.
fn draw(collider: &Collider, thing: Thing) {
    if let Geometry::Mask { mask, corner } = collider.geometry() {
        let colour = if thing == Thing::Ground { BROWN } else { GRAY };
        for run in mask.runs().map(|run| run.moved(corner.round())) {
            draw_rectangle(run.min.x, run.min.y, run.size().x, 1.0, colour);
        }
    }
}
