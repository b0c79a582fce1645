//! Finding lessons, and moving things.

use super::hand::Hand;
use super::*;
use crate::collision::{Aabb, Vec2, vec2};

#[test]
fn a_lesson_is_found_by_its_name_or_number() {
    for name in names() {
        assert_eq!(find(name).unwrap().name(), name);
    }
    assert_eq!(find("MASKS").unwrap().name(), "masks");
    assert_eq!(find("7").unwrap().name(), "masks");
    assert!(find("0").is_err() && find("").is_err());
}

#[test]
fn an_unknown_name_is_escaped_and_a_near_one_is_suggested() {
    assert!(
        find("tunneling")
            .unwrap_err()
            .to_string()
            .contains("Did you mean \"tunnelling\"?")
    );
    let message = find("\u{1b}[2J").unwrap_err().to_string();
    assert!(!message.contains('\u{1b}') && !message.contains("Did you mean"));
}

#[test]
fn a_drag_takes_the_nearest_thing_without_a_jump_and_the_keys_then_move_it() {
    let (mut a, mut b) = (vec2(10.0, 10.0), vec2(80.0, 80.0));
    let (stage, grab) = (
        Aabb::new(Vec2::ZERO, vec2(100.0, 100.0)),
        Some(vec2(70.0, 75.0)),
    );
    let mut hand = Hand {
        stage,
        grab,
        pointer: grab,
        ..Hand::default()
    };
    assert_eq!(hand.carry(&mut [&mut a, &mut b]), Some(1));
    assert_eq!(b, vec2(80.0, 80.0));

    (hand.grab, hand.pointer) = (None, Some(vec2(500.0, 45.0)));
    hand.carry(&mut [&mut a, &mut b]);
    (hand.pointer, hand.nudge) = (None, Vec2::NEG_X);
    hand.carry(&mut [&mut a, &mut b]);
    assert_eq!((a, b), (vec2(10.0, 10.0), vec2(99.0, 50.0)));
}
