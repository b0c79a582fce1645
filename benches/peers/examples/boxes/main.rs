//! 10,000 boxes that slide against each other, moved by us and by rapier2d's character controller.
//! Run it with `cargo run --release --example boxes`.

mod ours;
mod rapier;
mod scene;

use cpu_time::ProcessTime;
use scene::Scene;
use starfall::collision::broad::BroadPhase;
use starfall::collision::{Aabb, Vec2};

const BOXES: usize = 10_000;
const TICK: f32 = 1.0 / 60.0;
const WARM_UP: u32 = 30;
const ROUNDS: usize = 5;
const TICKS_A_ROUND: u32 = 30;

trait Engine {
    /// Moves one box by `step`. Returns its centre, and adds the normals into what it hit.
    fn move_box(&mut self, index: usize, step: Vec2, normals: &mut Vec<Vec2>) -> Vec2;
    /// Whatever else it must do once a tick.
    fn end_tick(&mut self);
}

struct Run {
    name: &'static str,
    engine: Box<dyn Engine>,
    boxes: Vec<(Vec2, Vec2)>,
    hits: usize,
    /// Milliseconds a tick in each round: all of it, and the moves alone.
    times: Vec<(f64, f64)>,
}

impl Run {
    fn round(&mut self, ticks: u32) {
        let (mut moving, mut normals) = (0.0, Vec::new());
        let whole = ProcessTime::now();
        for _ in 0..ticks {
            let clock = ProcessTime::now();
            for (index, (centre, velocity)) in self.boxes.iter_mut().enumerate() {
                *centre = self.engine.move_box(index, *velocity * TICK, &mut normals);
                self.hits += usize::from(!normals.is_empty());
                for normal in normals.drain(..) {
                    *velocity = starfall::collision::bounce(*velocity, normal, 1.0);
                }
            }
            moving += clock.elapsed().as_secs_f64();
            self.engine.end_tick();
        }
        let ms = 1e3 / f64::from(ticks);
        (self.times).push((whole.elapsed().as_secs_f64() * ms, moving * ms));
    }

    fn median(&mut self) -> (f64, f64) {
        self.times.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.times[self.times.len() / 2]
    }

    /// How many pairs, with a box in them, overlap by more than a tenth of a pixel.
    fn overlaps(&self, scene: &Scene) -> usize {
        let size = Vec2::splat(scene::BOX - 0.2);
        let boxes = self.boxes.iter().map(|it| Aabb::from_centre(it.0, size));
        let all = Vec::from_iter(boxes.chain(scene.walls.iter().copied()));
        let pairs = BroadPhase::SweepAndPrune.pairs(&all);
        pairs.iter().filter(|it| (it.0 as usize) < BOXES).count()
    }
}

fn main() {
    let scene = Scene::new(BOXES);
    let engines: [(_, Box<dyn Engine>); 2] = [
        ("Starfall", Box::new(ours::Ours::new(&scene))),
        ("rapier2d", Box::new(rapier::Rapier::new(&scene))),
    ];
    let mut runs = engines.map(|(name, engine)| Run {
        name,
        engine,
        boxes: scene.boxes.clone(),
        hits: 0,
        times: Vec::new(),
    });
    for run in &mut runs {
        run.round(WARM_UP);
        (run.hits, run.times) = (0, Vec::new());
    }
    // In turns, so that a busy spell on the machine falls on both.
    for _ in 0..ROUNDS {
        runs.iter_mut().for_each(|run| run.round(TICKS_A_ROUND));
    }

    println!(
        "| {BOXES} boxes | ms a tick | Moves alone | Boxes that hit, a tick | Overlaps at the end |"
    );
    println!("| --- | --: | --: | --: | --: |");
    for run in &mut runs {
        let ((whole, moves), overlaps) = (run.median(), run.overlaps(&scene));
        let hits = run.hits / (ROUNDS * TICKS_A_ROUND as usize);
        println!(
            "| {} | {whole:.2} | {moves:.2} | {hits} | {overlaps} |",
            run.name
        );
    }
    let [ours, theirs] = runs.map(|mut run| run.median());
    let (whole, moves) = (theirs.0 / ours.0, theirs.1 / ours.1);
    println!("| rapier2d over ours | {whole:.1} | {moves:.1} | | |");
}
