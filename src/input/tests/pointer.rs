use TouchPhase::{Cancelled, Ended, Moved, Started};

use super::*;
use crate::input::touch::TouchLayout;

const BUTTONS: [Action; 4] = [Action::Use, Action::Shield, Action::Sling, Action::Dash];
const MIDDLE: Vec2 = vec2(640.0, 360.0);

/// In play, with the places of the stick and of the Shield button.
fn on_a_touch_screen() -> (Player, Vec2, Vec2) {
    let mut player = Player::in_context(Context::Play);
    player.scheme.touch_stick = Some(Action::WALKS);
    player.scheme.touch_buttons = BUTTONS.into();
    player.frame();
    let touch = player.controls.touch.clone();
    (
        player,
        touch.stick.unwrap().point(),
        touch.buttons[1].1.point(),
    )
}

fn notches(player: &mut Player, amounts: &[f32]) -> i32 {
    let frame = |&amount: &f32| {
        player.send(Event::Wheel(amount));
        player.frame().wheel
    };
    amounts.iter().map(frame).sum()
}

#[test]
fn clicks_inside_one_frame_count_one_after_another() {
    let mut player = Player::in_context(Context::Menu);
    for x in [5.0, 50.0] {
        player.send(Event::MouseAt(vec2(x, 0.0)));
        player.tap(CLICK);
    }
    let clicks = [(); 3].map(|()| {
        let pointer = player.frame().pointer;
        pointer.grip.filter(|_| pointer.released).map(|at| at.x)
    });
    assert_eq!(clicks, [Some(5.0), Some(50.0), None]);
}

#[test]
fn the_second_tap_of_a_double_tap_does_nothing_on_the_screen_that_the_first_opened() {
    // How long until the second tap, in frames of what length, how far off, and whether it counts.
    for (frames, seconds, aside, counts) in [
        (9, FRAME, 4.0, false),
        (0, 2.0, 4.0, false),
        (9, FRAME, 60.0, true),
        (30, FRAME, 0.0, true),
    ] {
        let mut player = Player::in_context(Context::Menu);
        let tap =
            |player: &mut Player, at| [Started, Ended].map(|phase| player.touch(phase, 0, at));
        tap(&mut player, MIDDLE);
        assert!(player.frame().pointer.released);
        player.open_screen(Context::Menu);
        (0..frames).for_each(|_| drop(player.frame()));
        tap(&mut player, MIDDLE + Vec2::Y * aside);
        assert_eq!(player.frame_of(seconds).pointer.released, counts);
    }
}

#[test]
fn a_click_that_is_down_as_the_screen_changes_is_not_a_click_there() {
    let mut player = Player::in_context(Context::Play);
    player.down(CLICK);
    player.frame();
    player.open_screen(Context::Menu);
    player.send(Event::Up(CLICK));
    let pointer = player.frame().pointer;
    assert_eq!((pointer.grip, pointer.released), (None, false));
}

#[test]
fn three_fingers_walk_shield_and_point_at_once_whatever_the_keys_are() {
    let (mut player, stick, shield) = on_a_touch_screen();
    let mut bindings = Bindings::default();
    assert!(bindings.rebind(Action::Shield, Button::Key(KeyCode::F)));
    player.controls.set_bindings(bindings);
    player.touch(Started, 1, stick);
    player.touch(Started, 2, shield);
    player.touch(Started, 3, MIDDLE);
    // A thumb slides off what it holds.
    player.touch(Moved, 1, stick + vec2(300.0, -300.0));
    player.touch(Moved, 2, Vec2::ZERO);
    let input = player.frame();
    assert_eq!(
        input.held,
        [Action::Shield, Action::WalkUp, Action::WalkRight]
    );
    assert_eq!((input.pointer.at, input.pointer.is_down()), (MIDDLE, true));
}

#[test]
fn a_cancelled_touch_lets_go_and_is_no_click() {
    let (mut player, stick, shield) = on_a_touch_screen();
    let fingers = [(1, stick + Vec2::X * 40.0), (2, shield), (3, MIDDLE)];
    for (phase, held) in [(Started, 2), (Cancelled, 0)] {
        for (finger, at) in fingers {
            player.touch(phase, finger, at);
        }
        let input = player.frame();
        assert_eq!((input.held.len(), input.pointer.released), (held, false));
        assert_eq!(input.pointer.grip.is_some(), phase == Started);
    }
}

#[test]
fn the_touch_controls_fit_a_thumb_and_keep_apart_on_small_phones() {
    for (points, density) in [
        (vec2(320.0, 500.0), 2.0),
        (vec2(568.0, 300.0), 2.0),
        (vec2(844.0, 340.0), 3.0),
    ] {
        let pixels = points * density;
        let surface = Surface { pixels, density };
        let top = 42.0 * density;
        let taken = macroquad::math::RectOffset::new(0.0, 0.0, top, 0.0);
        for layout in [
            TouchLayout::new(surface, true, &BUTTONS),
            TouchLayout::round_a_table(surface, true, &BUTTONS, taken),
        ] {
            let buttons = layout.buttons.iter().map(|button| button.1);
            let circles: Vec<_> = buttons.chain(layout.stick).collect();
            for (index, circle) in circles.iter().enumerate() {
                assert!(2.0 * circle.r >= 44.0 * density && circle.y - circle.r >= top);
                assert!(circle.point().min(pixels - circle.point()).min_element() > circle.r);
                assert!(layout.areas().any(|area| area.contains(circle.point())));
                let taken = layout.margins;
                assert!(
                    circle.x + circle.r <= taken.left + 0.01
                        || circle.x - circle.r >= pixels.x - taken.right - 0.01
                        || circle.y - circle.r >= pixels.y - taken.bottom - 0.01
                );
                assert!(!circles[..index].iter().any(|other| other.overlaps(circle)));
            }
        }
    }
}

#[test]
fn while_building_a_second_finger_pinches_and_neither_finger_clicks() {
    let mut player = Player::in_context(Context::Build);
    player.touch(Started, 1, MIDDLE);
    player.touch(Started, 2, MIDDLE + Vec2::X * 100.0);
    assert_eq!(player.frame().pointer.grip, None);
    player.touch(Moved, 1, MIDDLE - Vec2::X * 100.0);
    let pinch = player.frame().pinch.unwrap();
    assert_eq!((pinch.spread(), pinch.middles()[1]), (2.0, MIDDLE));
    assert_eq!(player.frame().pinch.unwrap().spread(), 1.0);
    for finger in [2, 1] {
        player.touch(Ended, finger, MIDDLE);
        let input = player.frame();
        assert_eq!((input.pinch, input.pointer.released), (None, false));
    }
}

#[test]
fn a_wheel_gives_a_slot_a_click_and_a_trackpad_a_slot_a_notch() {
    let mut player = Player::in_context(Context::Play);
    assert_eq!(notches(&mut player, &[-1.0; 3]), -3);
    player.frame_of(1.0);
    // Half a second of scrolling that adds up to less than two notches.
    assert_eq!(notches(&mut player, &[0.06; 30]), 2);
    player.frame_of(1.0);
    assert_eq!(notches(&mut player, &[0.0, f32::NAN, 0.5]), 1);
}
