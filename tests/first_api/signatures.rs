//! Every public item of release 1, with its exact signature, fields, variants and traits.
//! The compiler does the checking.

#![allow(clippy::type_complexity)]

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use starfall::collision::broad::{self, BroadPhase, Grid, Pair, Quadtree};
use starfall::collision::{self as c, *};

/// Each function must have the type after it.
macro_rules! signatures {
    ($($function:expr => $signature:ty;)*) => { $(let _: $signature = $function;)* };
}

/// Each type must have the traits, and those that the compiler gives by itself.
macro_rules! traits {
    ($($($kind:ty),+ => $bounds:path;)*) => {$({
        fn has<T: $bounds + Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
        $(has::<$kind>();)+
    })*};
}

trait Plain: Copy + PartialEq {}
impl<T: Copy + PartialEq> Plain for T {}

#[test]
fn types_keep_their_traits() {
    traits! {
        Aabb, Circle, Body, Contact, Ray, Impact, Paddle, Hit, Struck => Plain;
        Axis, BoxPart, Relation, SharedEdge, Remove, BroadPhase => Plain;
        Axis, BoxPart, Relation, SharedEdge, Remove, BroadPhase, Struck, Mask => Eq;
        Aabb, Circle, SharedEdge, BroadPhase, Grid, Swarm => Default;
        PlacedMask, Arena => Copy;
        Shape => PartialEq;
        TurnedMask, Quadtree => Sized;
        Solids => Extend<Shape>;
        Aabb, Shape, PlacedMask, Solids, Vec<Aabb>, [Shape; 2], (&[Aabb], &Solids) => Obstacle;
    }
    #[cfg(feature = "serde")]
    traits! {
        Aabb, Circle, Body, Vec2 => serde::Serialize;
        Aabb, Circle, Body, Vec2 => serde::de::DeserializeOwned;
    }
}

#[test]
fn shapes_keep_their_functions() {
    const _: (Aabb, Circle) = (
        Aabb::new(Vec2::ZERO, Vec2::ONE),
        Circle::new(Vec2::ONE, 1.0),
    );
    const _: (Ray, usize) = (Ray::new(Vec2::ZERO, vec2(1.0, 1.0)), TurnedMask::ANGLES);
    const _: (Axis, usize, Vec2) = (Axis::X.other(), Axis::X.index(), Axis::X.unit());
    signatures! {
        vec2 => fn(f32, f32) -> glam::Vec2;
        Aabb::from_corner => fn(Vec2, Vec2) -> Aabb;
        Aabb::from_centre => fn(Vec2, Vec2) -> Aabb;
        Aabb::around => fn([Vec2; 2]) -> Option<Aabb>;
        Aabb::size => fn(&Aabb) -> Vec2;
        Aabb::centre => fn(&Aabb) -> Vec2;
        Aabb::corners => fn(&Aabb) -> [Vec2; 4];
        Aabb::moved => fn(&Aabb, Vec2) -> Aabb;
        Aabb::inflated => fn(&Aabb, Vec2) -> Aabb;
        Aabb::scaled => fn(&Aabb, Vec2) -> Aabb;
        Aabb::union => fn(&Aabb, &Aabb) -> Aabb;
        Aabb::closest_point => fn(&Aabb, Vec2) -> Vec2;
        Aabb::overlaps => fn(&Aabb, &Aabb) -> bool;
        Aabb::relation => fn(&Aabb, &Aabb) -> Relation;
        Aabb::collides => fn(&Aabb, &Aabb, SharedEdge) -> bool;
        Aabb::contains => fn(&Aabb, Vec2) -> bool;
        Aabb::encloses => fn(&Aabb, &Aabb) -> bool;
        Aabb::intersection => fn(&Aabb, &Aabb) -> Option<Aabb>;
        Aabb::first_hit => fn(&Aabb, &[Aabb]) -> Option<usize>;

        Circle::bounds => fn(&Circle) -> Aabb;
        Circle::overlaps => fn(&Circle, &Circle) -> bool;
        Circle::contains => fn(&Circle, Vec2) -> bool;
        Circle::contact => fn(&Circle, &Circle) -> Option<Contact>;
        Circle::overlaps_box => fn(&Circle, &Aabb) -> bool;
        Circle::box_contact => fn(&Circle, &Aabb) -> Option<(Contact, BoxPart)>;

        Shape::Box => fn(Aabb) -> Shape;
        Shape::Polygon => fn(Vec<Vec2>) -> Shape;
        Shape::Polyline => fn(Vec<Vec2>) -> Shape;
        Shape::ellipse => fn(Aabb) -> Shape;
        Shape::transformed => fn(&Shape, fn(Vec2) -> Vec2) -> Shape;
        Shape::turned => fn(&Shape, f32, Vec2) -> Shape;
        Shape::bounds => fn(&Shape) -> Aabb;
        Shape::contains => fn(&Shape, Vec2) -> bool;
        Shape::overlaps_box => fn(&Shape, &Aabb) -> bool;
        Shape::distance_to => fn(&Shape, Vec2) -> f32;

        Ray::at => fn(&Ray, f32) -> Vec2;
        Ray::bounds => fn(&Ray) -> Aabb;
        Ray::hits_box => fn(&Ray, &Aabb) -> Option<Impact>;
        Ray::hits_circle => fn(&Ray, &Circle) -> Option<Impact>;
        Ray::hits_shape => fn(&Ray, &Shape) -> Option<Impact>;
        Ray::hits_mask => fn(&Ray, &PlacedMask, f32) -> Option<Impact>;
    }
}

#[test]
fn masks_keep_their_functions() {
    type Placed = PlacedMask<'static>;
    signatures! {
        Mask::from_fn => fn(u16, u16, Box<dyn FnMut(u16, u16) -> bool>) -> Mask;
        Mask::from_rgba => fn(u16, u16, &[u8]) -> Mask;
        Mask::at => fn(&Mask, Vec2) -> PlacedMask;
        Mask::width => fn(&Mask) -> i32;
        Mask::height => fn(&Mask) -> i32;
        Mask::get => fn(&Mask, i32, i32) -> bool;
        Mask::area => fn(&Mask) -> u32;
        |mask| mask.runs().next() => fn(&Mask) -> Option<Aabb>;

        PlacedMask::bounds => fn(&Placed) -> Aabb;
        PlacedMask::overlaps => fn(&Placed, &PlacedMask) -> bool;
        PlacedMask::overlap_area => fn(&Placed, &PlacedMask) -> u32;
        PlacedMask::overlap => fn(&Placed, &PlacedMask) -> Mask;
        PlacedMask::contact => fn(&Placed, &PlacedMask) -> Option<Contact>;
        PlacedMask::overlaps_box => fn(&Placed, &Aabb) -> bool;
        PlacedMask::overlaps_shape => fn(&Placed, &Shape) -> bool;
        PlacedMask::wall_contact => fn(&Placed, &'static [Shape]) -> Option<Contact>;

        TurnedMask::new => fn(Mask) -> TurnedMask;
        TurnedMask::upright => fn(&TurnedMask) -> &Mask;
        TurnedMask::pivot => fn(&TurnedMask) -> Vec2;
        TurnedMask::radius => fn(&TurnedMask) -> f32;
        TurnedMask::inertia => fn(&TurnedMask, f32) -> f32;
        TurnedMask::snapped => fn(f32) -> f32;
        TurnedMask::at => fn(&TurnedMask, Vec2, f32) -> PlacedMask;
    }
}

#[test]
fn walls_moves_and_swarms_keep_their_functions() {
    type Room = Arena<'static>;
    type Test = Box<dyn FnMut(&u8, &i8) -> bool>;
    signatures! {
        Solids::new => fn(Aabb) -> Solids;
        Solids::bounds => fn(&Solids) -> Aabb;
        Solids::insert => fn(&mut Solids, Shape) -> usize;
        Solids::remove => fn(&mut Solids, usize) -> Option<Shape>;
        Solids::get => fn(&Solids, usize) -> Option<&Shape>;
        |solids, area| solids.near(area).next() => fn(&Solids, Aabb) -> Option<(usize, &Shape)>;
        Solids::blocks => fn(&Solids, &Aabb) -> bool;
        Solids::cast => fn(&Solids, &Ray) -> Option<(usize, Impact)>;
        Solids::nearest_free => fn(&Solids, Vec2, Vec2) -> Option<Vec2>;

        move_and_slide => fn(Vec2, Vec2, Vec2, &(dyn Obstacle + 'static)) -> Vec2;
        move_along => fn(Axis, Vec2, Vec2, f32, &[Aabb]) -> Vec2;
        walk => fn(Vec2, Vec2, Vec2, f32, &[Aabb]) -> Vec2;
        bounce => fn(Vec2, Vec2, f32) -> Vec2;
        impulse => fn(&mut Body, &mut Body, &Contact, f32) -> f32;
        bounce_off_wall => fn(&mut Body, Vec2, &Contact, f32) -> f32;
        one_against_group => fn(&u8, &mut Vec<i8>, Remove, Test) -> Vec<i8>;
        group_against_group => fn(&mut Vec<u8>, Remove, &mut Vec<i8>, Remove, Test) -> Vec<(u8, Vec<i8>)>;

        Body::new => fn(Vec2, f32, f32) -> Body;
        Body::velocity_at => fn(&Body, Vec2) -> Vec2;
        Body::momentum => fn(&Body) -> Vec2;
        Body::energy => fn(&Body) -> f64;
        Arena::new => fn(&'static [TurnedMask], &'static Solids) -> Room;
        Arena::with_paddles => fn(Room, &'static [Paddle]) -> Room;
        Arena::with_restitution => fn(Room, f32) -> Room;
        Arena::mask_of => fn(&Room, &Body) -> PlacedMask<'static>;
        Arena::blocks => fn(&Room, &Body) -> bool;
        Swarm::new => fn(BroadPhase) -> Swarm;
        Swarm::step => for<'a> fn(&'a mut Swarm, &mut [Body], &Arena, f32) -> &'a [Hit];

        broad::brute_force => fn(&[Aabb], &mut Vec<(u32, u32)>) -> u64;
        broad::sweep_and_prune => fn(&[Aabb], &mut Vec<Pair>) -> u64;
        BroadPhase::pairs => fn(BroadPhase, &[Aabb]) -> Vec<Pair>;
        Grid::find_pairs => fn(&mut Grid, &[Aabb], &mut Vec<Pair>) -> u64;
        |grid| grid.cells().next() => fn(&Grid) -> Option<Aabb>;
        Quadtree::new => fn(&[Aabb]) -> Quadtree;
        Quadtree::find_pairs => fn(&Quadtree, &mut Vec<Pair>) -> u64;
        Quadtree::squares => fn(&Quadtree) -> Vec<Aabb>;
    }
    #[cfg(feature = "game")]
    let _: fn() -> std::process::ExitCode = starfall::run;
}

/// A literal names every field, so a new one would break it. The others have only to keep theirs.
#[test]
fn structs_keep_their_fields() {
    signatures! {
        |min, max| Aabb { min, max } => fn(Vec2, Vec2) -> Aabb;
        |centre, radius| Circle { centre, radius } => fn(Vec2, f32) -> Circle;
        |from, to| Ray { from, to } => fn(Vec2, Vec2) -> Ray;
        |time, normal| Impact { time, normal } => fn(f32, Vec2) -> Impact;
        |point, normal, depth| Contact { point, normal, depth } => fn(Vec2, Vec2, f32) -> Contact;
        |mask, corner| PlacedMask { mask, corner } => fn(&Mask, Vec2) -> PlacedMask;
        |bounds, velocity| Paddle { bounds, velocity } => fn(Aabb, Vec2) -> Paddle;
        |position, velocity, angle, spin, mass, inertia, mask| {
            Body { position, velocity, angle, spin, mass, inertia, mask }
        } => fn(Vec2, Vec2, f32, f32, f32, f32, usize) -> Body;
        |it| (it.body, it.struck, it.contact, it.speed) => fn(Hit) -> (usize, Struck, Contact, f32);
        |it| (it.masks, it.solids) => fn(Arena<'_>) -> (&[TurnedMask], &Solids);
        |it| (it.paddles, it.restitution) => fn(Arena<'_>) -> (&[Paddle], f32);
        |it| &mut it.broad_phase => fn(&mut Swarm) -> &mut BroadPhase;
    }
}

/// Each enum must have just these variants, numbered in this order.
macro_rules! variants {
    ($($kind:ident: $($variant:ident)+;)*) => {$(
        let _ = |it: $kind| match it { $($kind::$variant => (),)+ };
        assert!((0..).zip([$($kind::$variant as usize),+]).all(|(index, number)| index == number));
    )*};
}

#[test]
fn enums_keep_their_variants() {
    variants! {
        Axis: X Y;
        BoxPart: Left Right Top Bottom Corner;
        Relation: Apart Touching Overlapping;
        SharedEdge: Misses Collides;
        Remove: Nothing Hit;
    }
    let _ = |index: usize| {
        [
            Struck::Body(index),
            Struck::Solid(index),
            Struck::Paddle(index),
            Struck::Bounds,
        ]
    };
    let all = [
        BroadPhase::BruteForce,
        BroadPhase::SweepAndPrune,
        BroadPhase::Grid,
        BroadPhase::Quadtree,
    ];
    assert_eq!(BroadPhase::ALL, all);
    assert_eq!(
        (BroadPhase::default(), SharedEdge::default()),
        (BroadPhase::Grid, SharedEdge::Misses)
    );
}

#[test]
fn an_obstacle_of_ones_own_still_needs_only_two_functions() {
    struct Edge;

    impl c::Obstacle for Edge {
        fn face_ahead(&self, _: &Aabb, axis: Axis, _: f32) -> Option<f32> {
            (axis == Axis::X).then_some(10.0)
        }

        fn blocks(&self, hitbox: &Aabb) -> bool {
            hitbox.max.x > 10.0
        }
    }

    let end = move_and_slide(Vec2::ZERO, Vec2::splat(4.0), vec2(50.0, 5.0), &Edge);
    assert_eq!(end, vec2(8.0, 5.0));
}
