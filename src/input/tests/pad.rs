use super::*;

fn lean(player: &mut Player, degrees: f32, length: f32) -> Vec<Action> {
    let lean = Vec2::from_angle(degrees.to_radians()) * length;
    player.send(Event::Stick(Side::Left, lean));
    player.frame().held
}

#[test]
fn the_stick_walks_eight_ways_but_takes_one_way_in_a_menu() {
    let mut player = Player::in_context(Context::Play);
    assert_eq!(lean(&mut player, 90.0, 0.3), []);
    assert_eq!(lean(&mut player, 75.0, 1.0), [Action::WalkDown]);
    assert_eq!(
        lean(&mut player, 55.0, 1.0),
        [Action::WalkDown, Action::WalkRight]
    );
    let mut player = Player::in_context(Context::Menu);
    for degrees in [55.0, 43.0, 47.0] {
        assert_eq!(lean(&mut player, degrees, 1.0), [Action::Down]);
    }
    assert_eq!(lean(&mut player, 10.0, 1.0), [Action::Right]);
}

#[test]
fn a_stick_that_trembles_at_its_threshold_presses_once() {
    let mut player = Player::in_context(Context::Menu);
    for length in [0.42, 0.38, 0.42, 0.38] {
        player.send(Event::Stick(Side::Left, Vec2::Y * length));
    }
    assert_eq!(player.actions(), [Action::Down]);
}

#[test]
fn in_the_lab_the_right_stick_points_and_the_trigger_drags() {
    let mut player = Player::in_context(Context::Lab);
    player.scheme.has_pad_pointer = true;
    player.send(Event::Stick(Side::Right, Vec2::X));
    let start = player.frame().pointer.at;
    player.down(Input::PAD_CLICK);
    let end = (0..120).map(|_| player.frame().pointer).last().unwrap();
    assert_eq!((end.grip, end.at), (Some(start), vec2(1279.0, 360.0)));
}

#[test]
fn unplugging_the_pad_in_use_pauses_and_an_idle_one_does_not() {
    let mut player = Player::in_context(Context::Play);
    player.send(Event::PadUnplugged);
    assert!(!player.frame().is_away);
    player.tap(Button::Pad(PadButton::South));
    player.send(Event::PadUnplugged);
    assert!(player.frame().is_away);
    player.tap(Button::Pad(PadButton::South));
    assert!(!player.frame().is_away);
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let mut player = Player::in_context(Context::Menu);
    for (has_focus, count) in [(false, 0), (true, 1)] {
        player.send(Event::Focus(has_focus));
        player.tap(Button::Pad(PadButton::South));
        assert_eq!(player.actions().len(), count);
    }
}
