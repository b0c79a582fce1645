use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::input::names;

fn assert_sound(bindings: &Bindings) {
    let has_key = |buttons: &[Button]| matches!(buttons.first(), Some(Button::Key(_)));
    for &action in Action::ALL {
        let buttons = bindings.buttons(action);
        assert!(
            has_key(buttons) || !has_key(action.default_buttons()),
            "{action:?}"
        );
        for &button in buttons {
            assert_eq!(
                bindings.rivals(action, button).next(),
                None,
                "{action:?} {button:?}"
            );
        }
    }
    let escape = Button::Key(KeyCode::Escape);
    assert_eq!(bindings.action(Context::Menu, escape), Some(Action::Back));
    assert_eq!(bindings.action(Context::Play, escape), Some(Action::Pause));
}

fn from_settings(entries: &[(&str, &[&str])]) -> (Bindings, usize) {
    let entry = |(id, names): &(&str, &[&str])| {
        (
            id.to_string(),
            names.iter().map(|name| name.to_string()).collect(),
        )
    };
    let changes = Bindings::migrate(entries.iter().map(entry).collect());
    let (bindings, ignored) = Bindings::from_settings(&changes);
    (bindings, ignored.len())
}

fn stored(bindings: &Bindings, action: Action) -> String {
    let buttons = bindings.buttons(action).iter();
    Vec::from_iter(buttons.map(|&button| names::stored(button))).join(" ")
}

#[test]
fn the_table_of_actions_has_no_clash() {
    assert_sound(&Bindings::default());
    for (index, action) in Action::ALL.iter().enumerate() {
        assert!(
            !Action::ALL[..index]
                .iter()
                .any(|other| other.id() == action.id())
        );
        assert!(
            Context::ALL
                .iter()
                .any(|&(context, _)| action.is_in(context))
        );
        for &button in action.default_buttons() {
            assert_eq!(names::parse(&names::stored(button)), Some(button));
        }
    }
}

#[test]
fn any_run_of_rebinding_stays_sound_and_survives_the_settings_file() {
    let buttons: Vec<_> = names::bindable().collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..2 {
        let mut bindings = Bindings::default();
        for _ in 0..60 {
            let action = Action::ALL[random.random_range(0..Action::ALL.len())];
            let button = buttons[random.random_range(0..buttons.len())];
            if bindings.rebind(action, button) {
                assert!(bindings.buttons(action).contains(&button));
            } else {
                assert_eq!(button, Button::Key(KeyCode::Escape));
            }
            assert_sound(&bindings);
            assert_eq!(
                Bindings::from_settings(&bindings.to_settings()),
                (bindings.clone(), vec![])
            );
        }
    }
}

#[test]
fn taking_a_pad_button_from_another_action_swaps_the_two() {
    let mut bindings = Bindings::default();
    bindings.rebind(Action::Dash, Button::Pad(PadButton::South));
    assert_eq!(stored(&bindings, Action::Dash), "Shift C GamepadSouth");
    assert_eq!(stored(&bindings, Action::Use), "Space E GamepadEast");
}

#[test]
fn the_keys_of_version_1_mean_what_they_did() {
    let (bindings, ignored) = from_settings(&[("dash", &["Space", "X"]), ("up", &["Pad8"])]);
    assert_eq!(ignored, 0);
    assert_eq!(stored(&bindings, Action::Dash), "Space X GamepadEast");
    assert_eq!(stored(&bindings, Action::Use), "E GamepadSouth");
    assert_eq!(
        stored(&bindings, Action::Shield),
        "K MouseRight GamepadLeftTrigger"
    );
    assert_eq!(
        bindings.action(Context::Play, Button::Key(KeyCode::Kp8)),
        Some(Action::WalkUp)
    );
    assert_eq!(
        bindings.action(Context::Menu, Button::Key(KeyCode::Space)),
        Some(Action::Confirm)
    );
}

#[test]
fn an_unknown_key_or_action_in_the_settings_spoils_only_itself() {
    let (bindings, ignored) =
        from_settings(&[("use", &["Teapot"]), ("fly", &["F"]), ("dash", &["v"])]);
    assert_eq!(ignored, 2);
    assert_eq!(stored(&bindings, Action::Use), "Space E GamepadSouth");
    assert_eq!(stored(&bindings, Action::Dash), "V GamepadEast");
}
