//! Keys, through the clock, into a real world.

use std::sync::Arc;

use macroquad::miniquad::{EventHandler, KeyMods};
use macroquad::prelude::{KeyCode, MouseButton, Vec2, vec2};

use super::{Action, Bindings, Controls};
use crate::app::clock::Clock;
use crate::level::testing::{from_layers, tile_layer};
use crate::sim::{Mode, Options, World};

const START: Vec2 = vec2(320.0, 320.0);

struct Rig {
    controls: Controls,
    clock: Clock,
    world: World,
}

impl Rig {
    /// A field of 10 x 10 tiles, with these keys held.
    fn holding(keys: &[KeyCode], layers: &str) -> Self {
        let start = r#"<objectgroup name="Player"><object id="1" name="Start" x="320" y="320"/></objectgroup>"#;
        let level = Arc::new(from_layers(10, 10, &format!("{layers}{start}")));
        let world = World::new(
            level,
            Options {
                mode: Mode::Sandbox,
                seed: 0,
                gentle: false,
            },
        );
        let mut controls = Controls::default();
        keys.iter().for_each(|&key| press(&mut controls, key));
        Self {
            controls,
            clock: Clock::default(),
            world,
        }
    }

    /// Plays a frame, and returns how many ticks it took.
    fn frame(&mut self, seconds: f32) -> u32 {
        let ticks = self.clock.advance(seconds);
        for _ in 0..ticks {
            self.world.step(self.controls.take_tick().0);
        }
        ticks
    }

    fn position(&self) -> Vec2 {
        self.world.state().player.position
    }
}

fn press(controls: &mut Controls, key: KeyCode) {
    controls.key_down_event(key, KeyMods::default(), false);
}

fn tap(controls: &mut Controls, key: KeyCode) {
    press(controls, key);
    controls.key_up_event(key, KeyMods::default());
}

#[test]
fn a_second_covers_the_same_ground_at_any_frame_rate_in_all_eight_directions() {
    use KeyCode::{A, D, Down, Left, Right, S, Up, W};
    let directions: [&[KeyCode]; 8] = [
        &[Up],
        &[S],
        &[Left],
        &[D],
        &[W, Right],
        &[Up, A],
        &[Down, Right],
        &[S, A],
    ];
    for (keys, rate) in directions
        .into_iter()
        .flat_map(|keys| [30, 60, 144, 1000].map(|rate| (keys, rate)))
    {
        let mut rig = Rig::holding(keys, "");
        let ticks: u32 = (0..rate).map(|_| rig.frame(1.0 / rate as f32)).sum();
        let ground = rig.position().distance(START);
        assert!(
            ticks == 60 && (ground - 200.0).abs() < 0.01,
            "{keys:?} at {rate}: {ticks} ticks, {ground} px"
        );
    }
}

#[test]
fn slow_frames_stop_at_a_fence_and_are_not_caught_up_with() {
    let mut rows = [".........."; 10];
    rows[6] = "##########";
    for seconds in [0.35, 1.0, 5.0] {
        let mut rig = Rig::holding(&[KeyCode::Down], &tile_layer("Fence", &rows));
        for _ in 0..4 {
            assert_eq!(rig.frame(seconds), 15);
        }
        assert_eq!(rig.world.player_box().max.y, 6.0 * 64.0 + 24.0);
        assert_eq!(rig.frame(1.0 / 60.0), 1);
    }
}

#[test]
fn the_farmer_stops_when_the_window_loses_focus_and_walks_at_the_next_press() {
    let mut rig = Rig::holding(&[KeyCode::Right], "");
    rig.frame(0.1);
    rig.controls.window_minimized_event();
    let stopped = rig.position();
    rig.frame(0.1);
    assert!(rig.controls.unfocused && stopped.x > START.x);
    assert_eq!(rig.position(), stopped);

    // The window never saw the release, so it calls this press a repeat.
    rig.controls
        .key_down_event(KeyCode::Right, KeyMods::default(), true);
    rig.frame(0.1);
    assert!(!rig.controls.unfocused && rig.position().x > stopped.x);
}

#[test]
fn a_tap_between_two_ticks_is_kept_for_the_next() {
    let mut rig = Rig::holding(&[], "");
    tap(&mut rig.controls, KeyCode::Right);
    assert_eq!(rig.frame(0.001), 0);
    rig.frame(0.1);
    assert!((rig.position().x - START.x - 200.0 / 60.0).abs() < 0.001);
}

#[test]
fn two_taps_in_one_frame_are_two_presses() {
    let mut controls = Controls::default();
    tap(&mut controls, KeyCode::Space);
    tap(&mut controls, KeyCode::E);
    assert_eq!(
        [(); 4].map(|()| controls.take_tick().0.work),
        [true, false, true, false]
    );
}

#[test]
fn the_key_or_click_that_closed_a_menu_does_nothing_until_pressed_again() {
    let mut controls = Controls::default();
    press(&mut controls, KeyCode::Space);
    press(&mut controls, KeyCode::Left);
    controls.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
    controls.spend_all();
    press(&mut controls, KeyCode::Space);
    let input = controls.take_tick().0;
    assert_eq!((input.work, input.sling, input.left), (false, false, true));
    controls.key_up_event(KeyCode::Space, KeyMods::default());
    press(&mut controls, KeyCode::Space);
    assert!(controls.take_tick().0.work);
}

#[test]
fn rebinding_leaves_every_action_a_key_and_survives_the_settings_file() {
    use KeyCode::{E, Space, W, X};
    let mut bindings = Bindings::default();
    for (action, key) in [
        (Action::Dash, Space),
        (Action::Shield, E),
        (Action::Up, W),
        (Action::Sling, X),
    ] {
        assert!(bindings.rebind(action, key));
        assert_eq!(bindings.action(key), Some(action));
        assert!(
            Action::ALL
                .iter()
                .all(|&action| !bindings.names(action).is_empty())
        );
        assert_eq!(
            Bindings::from_settings(&bindings.to_settings()),
            (bindings.clone(), vec![])
        );
    }
    assert!(!bindings.rebind(Action::Use, KeyCode::F1));
}

#[test]
fn an_unknown_key_or_action_in_the_settings_spoils_only_itself() {
    let entry = |action: &str, key: &str| (action.to_owned(), vec![key.to_owned()]);
    let changes = [
        entry("use", "Teapot"),
        entry("fly", "F"),
        entry("dash", "v"),
    ]
    .into();
    let (bindings, notes) = Bindings::from_settings(&changes);
    assert_eq!(notes.len(), 2);
    assert_eq!(bindings.names(Action::Use), ["Space", "E"]);
    assert_eq!(bindings.names(Action::Dash), ["V"]);
}
