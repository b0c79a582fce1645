//! Runs one peer engine on a scene from `starfall bench --scene`, and prints what it measured.

mod box2d;
mod rapier;
mod scene;

use std::error::Error;

use cpu_time::ProcessTime;
use scene::{Motion, Scene};

/// The engines are tuned for bodies about a metre across.
const PIXELS_A_METRE: f32 = 32.0;
const TICK: f32 = 1.0 / 60.0;
const WARM_UP: u32 = 60;
const TIMED: u32 = 120;
const STUCK_AFTER: u32 = 10;
const USAGE: &str = "usage: starfall-peers SCENE rapier2d|box2d balls|octagons SETTING TICKS";

trait Engine {
    fn step(&mut self);
    fn motions(&self) -> Vec<Motion>;
    /// The pairs of meteors that overlap by more than a pixel, sorted.
    fn overlaps(&self) -> Vec<(usize, usize)>;
}

/// How much work the solver does.
#[derive(Clone, Copy)]
struct Setting {
    /// Solver substeps, if not the engine's default.
    substeps: Option<usize>,
    /// Whether its guard against tunnelling is left on.
    continuous: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, engine, shape, setting, ticks] = arguments.as_slice() else {
        return Err(USAGE.into());
    };
    let scene = Scene::read(file)?;
    let (substeps, continuous) = match setting.as_str() {
        "default" => (None, true),
        "one-substep" => (Some(1), true),
        "one-substep-no-ccd" => (Some(1), false),
        _ => return Err(USAGE.into()),
    };
    let (balls, setting) = (
        shape == "balls",
        Setting {
            substeps,
            continuous,
        },
    );
    let before = resident_bytes();
    let mut engine: Box<dyn Engine> = match engine.as_str() {
        "rapier2d" => Box::new(rapier::Rapier::new(&scene, balls, setting)),
        "box2d" => Box::new(box2d::Box2d::new(&scene, balls, setting)),
        _ => return Err(USAGE.into()),
    };
    let energy = |engine: &dyn Engine| {
        engine
            .motions()
            .iter()
            .map(|motion| motion.energy)
            .sum::<f64>()
    };
    let first_energy = energy(&*engine);

    (0..WARM_UP).for_each(|_| engine.step());
    let clock = ProcessTime::now();
    (0..TIMED).for_each(|_| engine.step());
    let ms_per_tick = clock.elapsed().as_secs_f64() * 1e3 / f64::from(TIMED);
    let bytes = resident_bytes()
        .zip(before)
        .map(|(after, before)| after.saturating_sub(before));

    (WARM_UP + TIMED + STUCK_AFTER + 1..ticks.parse()?).for_each(|_| engine.step());
    engine.step();
    let mut stuck = engine.overlaps();
    for _ in 0..STUCK_AFTER {
        engine.step();
        let now = engine.overlaps();
        stuck.retain(|pair| now.binary_search(pair).is_ok());
    }
    let inside = |motion: &&Motion| {
        motion
            .position
            .iter()
            .all(|at| (0.0..scene.side).contains(at))
    };
    let report = serde_json::json!({
        "ms_per_tick": ms_per_tick,
        "bytes_per_meteor": bytes.map(|bytes| bytes / scene.meteors.len()),
        "energy_drift": energy(&*engine) / first_energy - 1.0,
        "escapes": scene.meteors.len() - engine.motions().iter().filter(inside).count(),
        "stuck_pairs": stuck.len(),
    });
    println!("{report}");
    Ok(())
}

fn resident_bytes() -> Option<usize> {
    memory_stats::memory_stats().map(|stats| stats.physical_mem)
}
