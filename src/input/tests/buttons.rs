use KeyCode::{B, Down, Enter, Escape, F1, Left, N, Space, Up};

use super::*;
use crate::input::names::key_cap;

#[test]
fn keys_after_a_confirm_wait_for_the_next_screen() {
    let mut player = Player::in_context(Context::Menu);
    for key in [Down, Down, Enter, Up] {
        player.tap(Button::Key(key));
    }
    assert_eq!(
        player.actions(),
        [Action::Down, Action::Down, Action::Confirm]
    );
    player.open_screen(Context::Play);
    assert_eq!(player.actions(), [Action::WalkUp]);
}

#[test]
fn escape_in_the_same_slow_frame_reaches_the_screen_that_a_builders_key_opened() {
    for (key, action) in [
        (B, Action::Stall),
        (Space, Action::Use),
        (N, Action::Start),
        (F1, Action::Overlay),
    ] {
        let mut player = Player::in_context(Context::Build);
        player.tap(Button::Key(key));
        player.tap(Button::Key(Escape));
        assert_eq!(player.actions(), [action]);
        player.open_screen(Context::Menu);
        assert_eq!(player.actions(), [Action::Back]);
    }
}

#[test]
fn a_press_never_acts_on_the_screen_that_it_opened() {
    let pad = Button::Pad(PadButton::South);
    for (from, to, button, action) in [
        (
            Context::Menu,
            Context::Play,
            Button::Key(Space),
            Action::Use,
        ),
        (
            Context::Play,
            Context::Menu,
            Button::Key(Space),
            Action::Confirm,
        ),
        (Context::Play, Context::Menu, pad, Action::Confirm),
        (
            Context::Play,
            Context::Menu,
            Button::Key(Down),
            Action::Down,
        ),
    ] {
        let mut player = Player::in_context(from);
        player.down(button);
        player.frame();
        player.open_screen(to);
        for _ in 0..60 {
            // The keyboard repeats it.
            player.down(button);
            let input = player.frame();
            assert!(input.presses.is_empty() && !input.held(action));
        }
        player.send(Event::Up(button));
        player.down(button);
        assert_eq!(player.actions(), [action]);
    }
}

#[test]
fn a_direction_held_as_a_menu_closes_walks_on() {
    let mut player = Player::in_context(Context::Menu);
    player.down(Button::Key(Left));
    player.frame();
    player.open_screen(Context::Play);
    assert!(player.frame().held(Action::WalkLeft));
}

#[test]
fn a_held_button_repeats_after_a_while_and_one_long_frame_is_not_a_while() {
    let mut player = Player::in_context(Context::Menu);
    player.down(Button::Key(Down));
    assert_eq!(player.frame_of(3.0).count(Action::Down), 1);
    let inputs: Vec<_> = (0..60).map(|_| player.frame()).collect();
    let repeats = |inputs: &[Input]| inputs.iter().map(|i| i.count(Action::Down)).sum::<usize>();
    assert_eq!((repeats(&inputs[..15]), repeats(&inputs)), (0, 9));
    assert!(!inputs.iter().any(|input| input.pressed(Action::Down)));
}

#[test]
fn prompts_name_the_device_that_was_used_last() {
    let mut player = Player::in_context(Context::Play);
    let mut label_after = |events: &[Event]| {
        player.events.extend(events);
        player.frame().label(Action::Use)
    };
    let pad = |kind, button| [Event::PadUsed(kind), Event::Down(Button::Pad(button))];
    assert_eq!(label_after(&[]).unwrap(), "Space");
    assert_eq!(
        label_after(&pad(PadKind::Xbox, PadButton::East)).unwrap(),
        "A"
    );
    assert_eq!(label_after(&[Event::MouseAt(Vec2::ONE)]).unwrap(), "A");
    assert_eq!(
        label_after(&pad(PadKind::PlayStation, PadButton::West)).unwrap(),
        "Cross"
    );
    assert_eq!(
        label_after(&[Event::Touch(TouchPhase::Started, 0, Vec2::ONE)]),
        None
    );
    assert_eq!(
        label_after(&[Event::Down(Button::Key(Up))]).unwrap(),
        "Space"
    );
}

#[test]
fn a_key_is_labelled_by_its_layout_unless_that_is_not_what_a_player_looks_for() {
    assert_eq!(key_cap('w', Some('z')), "Z");
    assert_eq!(key_cap('[', Some('ü')), "Ü");
    assert_eq!(key_cap('1', Some('&')), "1");
    assert_eq!(key_cap('w', Some('ц')), "W");
    assert_eq!(key_cap('w', None), "W");
}
