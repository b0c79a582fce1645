//! Keys, through the clock, into a real world.

use std::sync::Arc;

use macroquad::prelude::{KeyCode, MouseButton, Vec2, vec2};

use super::Steering;
use crate::app::clock::Clock;
use crate::input::tests::Player;
use crate::input::{Button, Context};
use crate::level::testing::{from_layers, tile_layer};
use crate::platform::devices::{Event, PadButton, Side};
use crate::rules::{Mode, Preset};
use crate::sim::{self, Options, World};

const START: Vec2 = vec2(320.0, 320.0);

struct Rig {
    player: Player,
    steering: Steering,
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
            Preset::Classic.rules(Mode::Sandbox).unwrap(),
            Options::default(),
        );
        let mut player = Player::in_context(Context::Play);
        keys.iter().for_each(|&key| player.down(Button::Key(key)));
        Self {
            player,
            steering: Steering::default(),
            clock: Clock::default(),
            world,
        }
    }

    /// Plays a frame, and returns its ticks. The screen shows the world from its origin.
    fn frame(&mut self, seconds: f32) -> Vec<sim::Input> {
        let input = self.player.frame_of(seconds);
        self.steering
            .take_in(&input, input.pointer.at, input.pointer.grip.is_some());
        let play = |_| {
            let tick = self.steering.tick(&self.world, false);
            self.world.step(tick);
            tick
        };
        (0..self.clock.advance(seconds)).map(play).collect()
    }

    fn position(&self) -> Vec2 {
        self.world.state().farmer.position
    }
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
        let ticks: usize = (0..rate).map(|_| rig.frame(1.0 / rate as f32).len()).sum();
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
            assert_eq!(rig.frame(seconds).len(), 15);
        }
        assert_eq!(rig.world.state().farmer.hitbox().max.y, 6.0 * 64.0 + 24.0);
        assert_eq!(rig.frame(1.0 / 60.0).len(), 1);
    }
}

#[test]
fn the_farmer_stops_when_the_window_loses_focus_and_walks_at_the_next_press() {
    let mut rig = Rig::holding(&[KeyCode::Right], "");
    rig.frame(0.1);
    rig.player.send(Event::Focus(false));
    let stopped = rig.position();
    rig.frame(0.1);
    assert!(stopped.x > START.x && rig.position() == stopped);

    rig.player.down(Button::Key(KeyCode::Right));
    rig.frame(0.1);
    assert!(rig.position().x > stopped.x);
}

#[test]
fn a_tap_between_two_ticks_is_kept_for_the_next() {
    let mut rig = Rig::holding(&[], "");
    rig.player.tap(Button::Key(KeyCode::Right));
    assert_eq!(rig.frame(0.001), []);
    rig.frame(0.1);
    assert!((rig.position().x - START.x - 200.0 / 60.0).abs() < 0.001);
}

#[test]
fn two_taps_in_one_frame_are_two_presses() {
    let mut rig = Rig::holding(&[], "");
    rig.player.tap(Button::Key(KeyCode::Space));
    rig.player.tap(Button::Key(KeyCode::E));
    let work: Vec<_> = rig.frame(0.07).iter().map(|tick| tick.work).collect();
    assert_eq!(work, [true, false, true, false]);
}

fn degrees(tick: sim::Input) -> Option<u16> {
    tick.aim.map(sim::Aim::degrees)
}

#[test]
fn a_click_between_two_ticks_slings_at_the_pointer_and_a_key_does_not() {
    let mut rig = Rig::holding(&[], "");
    rig.player.send(Event::MouseAt(START + vec2(0.0, 100.0)));
    rig.player.tap(Button::Mouse(MouseButton::Left));
    assert_eq!([rig.frame(0.001), rig.frame(0.001)], [[], []]);
    let tick = rig.frame(0.1)[0];
    assert_eq!((tick.sling, degrees(tick)), (true, Some(90)));

    rig.player.tap(Button::Key(KeyCode::Z));
    let tick = rig.frame(0.1)[0];
    assert_eq!((tick.sling, degrees(tick)), (true, None));
}

#[test]
fn a_gamepad_walks_with_one_stick_and_aims_the_shield_with_the_other() {
    let mut rig = Rig::holding(&[], "");
    rig.player.send(Event::Stick(Side::Left, vec2(0.7, 0.7)));
    rig.player.send(Event::Stick(Side::Right, vec2(-0.6, -0.6)));
    rig.player.down(Button::Pad(PadButton::LeftTrigger));
    let tick = rig.frame(0.1)[0];
    assert!(tick.right && tick.down && tick.shield);
    assert_eq!(degrees(tick), Some(225));
}
