//! The impulse on its own.

use super::*;
use crate::collision::{Body, BoxPart, Contact, bounce, bounce_off_wall, impulse};

fn random_meeting(dice: &mut Dice) -> (Body, Body, Contact) {
    let mut body = || Body {
        velocity: dice.point(-300.0, 300.0),
        spin: dice.between(-8.0, 8.0),
        ..Body::new(
            dice.point(0.0, 40.0),
            dice.between(1.0, 290.0),
            dice.between(30.0, 9e4),
        )
    };
    (
        body(),
        body(),
        Contact {
            point: dice.point(0.0, 40.0),
            normal: dice.heading(),
            depth: 1.0,
        },
    )
}

#[test]
fn head_on_bounces_match_the_formula() {
    let contact = Contact {
        point: vec2(10.0, 0.0),
        normal: Vec2::X,
        depth: 0.0,
    };
    for (m1, m2, v1, v2) in [
        (1.0, 1.0, 100.0, 0.0),
        (290.0, 1.0, 200.0, -50.0),
        (5.0, 36.0, 80.0, 30.0),
    ] {
        let mut a = Body {
            velocity: Vec2::X * v1,
            ..Body::new(Vec2::ZERO, m1, 40.0)
        };
        let mut b = Body {
            velocity: Vec2::X * v2,
            ..Body::new(Vec2::X * 25.0, m2, 70.0)
        };
        assert_eq!(impulse(&mut a, &mut b, &contact, 1.0), v1 - v2);
        assert!((a.velocity.x - ((m1 - m2) * v1 + 2.0 * m2 * v2) / (m1 + m2)).abs() < 1e-3);
        assert!((b.velocity.x - ((m2 - m1) * v2 + 2.0 * m1 * v1) / (m1 + m2)).abs() < 1e-3);
        assert_eq!([a.spin, b.spin, a.velocity.y, b.velocity.y], [0.0; 4]);
    }
}

#[test]
fn momentum_angular_momentum_and_energy_are_kept() {
    let mut dice = Dice::new(12);
    let turning = |body: &Body| body.position.perp_dot(body.momentum()) + body.inertia * body.spin;
    for _ in 0..2000 {
        let (a, b, contact) = random_meeting(&mut dice);
        let (mut c, mut d) = (a, b);
        impulse(&mut c, &mut d, &contact, 1.0);
        assert!((a.momentum() + b.momentum()).abs_diff_eq(c.momentum() + d.momentum(), 0.1));
        assert!((turning(&a) + turning(&b) - turning(&c) - turning(&d)).abs() < 4.0);
        assert!(((c.energy() + d.energy()) / (a.energy() + b.energy()) - 1.0).abs() < 1e-6);
    }
}

#[test]
fn restitution_is_the_share_of_closing_speed_given_back() {
    let mut dice = Dice::new(13);
    for _ in 0..500 {
        let (mut a, mut b, contact) = random_meeting(&mut dice);
        let closing = |a: &Body, b: &Body| {
            (a.velocity_at(contact.point) - b.velocity_at(contact.point)).dot(contact.normal)
        };
        let before = closing(&a, &b);
        impulse(&mut a, &mut b, &contact, 0.6);
        let expected = if before > 0.0 { -0.6 * before } else { before };
        assert!((closing(&a, &b) - expected).abs() < 0.01);
    }
}

#[test]
fn there_is_no_impulse_while_parting() {
    let mut dice = Dice::new(14);
    for _ in 0..500 {
        let (mut a, mut b, contact) = random_meeting(&mut dice);
        impulse(&mut a, &mut b, &contact, 1.0);
        let parting = (a, b);
        assert_eq!(impulse(&mut a, &mut b, &contact, 1.0), 0.0);
        assert_eq!((a, b), parting);
    }
}

#[test]
fn swapping_the_bodies_gives_the_same_result() {
    let mut dice = Dice::new(15);
    for _ in 0..500 {
        let (mut a, mut b, contact) = random_meeting(&mut dice);
        let (mut c, mut d) = (a, b);
        impulse(&mut a, &mut b, &contact, 0.9);
        impulse(
            &mut d,
            &mut c,
            &Contact {
                normal: -contact.normal,
                ..contact
            },
            0.9,
        );
        assert_eq!((a, b), (c, d));
    }
}

#[test]
fn a_moving_wall_adds_twice_its_speed() {
    let mut ball = Body {
        velocity: vec2(50.0, 7.0),
        ..Body::new(Vec2::ZERO, 4.0, 90.0)
    };
    let contact = Contact {
        point: vec2(8.0, 0.0),
        normal: Vec2::X,
        depth: 0.0,
    };
    bounce_off_wall(&mut ball, vec2(-20.0, 99.0), &contact, 1.0);
    assert_eq!(ball.velocity, vec2(-90.0, 7.0));
}

#[test]
fn a_ball_leaves_a_corner_along_the_corners_normal() {
    let paddle = rect(0.0, 0.0, 100.0, 20.0);
    let part = |x, y| {
        Circle::new(vec2(x, y), 8.0)
            .box_contact(&paddle)
            .map(|(_, part)| part)
    };
    let sides = [
        part(-5.0, 9.0),
        part(105.0, 9.0),
        part(50.0, -5.0),
        part(50.0, 18.0),
        part(-6.0, -6.0),
    ];
    assert_eq!(
        sides,
        [
            Some(BoxPart::Left),
            Some(BoxPart::Right),
            Some(BoxPart::Top),
            Some(BoxPart::Bottom),
            None
        ]
    );

    let (contact, _) = Circle::new(vec2(-5.0, -5.0), 8.0)
        .box_contact(&paddle)
        .unwrap();
    assert!(bounce(vec2(0.0, 100.0), contact.normal, 1.0).abs_diff_eq(vec2(-100.0, 0.0), 1e-3));
}
