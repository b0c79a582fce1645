//! `starfall bench`.

use clap::value_parser;
use serde::Serialize;

use super::{Failure, output};
use crate::bench::{self, Audit, Pace, Plan, Scene, Timing};

/// Time the meteor tick on a crowd among posts, in a walled square
#[derive(clap::Args)]
pub struct Arguments {
    /// How many meteors
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=2_000_000))]
    meteors: u32,
    /// How many ticks to time, after 60 to warm up
    #[arg(long, value_name = "T", default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    ticks: u32,
    /// How many threads share the work, from 8,192 meteors up
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// How much of the square the meteors cover
    #[arg(long, value_name = "PERCENT", default_value_t = 10, value_parser = value_parser!(u8).range(1..=35))]
    cover: u8,
    /// Leave out the posts and the player
    #[arg(long)]
    empty: bool,
    /// Also watch this many ticks for energy drift, escapes and stuck pairs
    #[arg(long, value_name = "T")]
    audit: Option<u32>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Print the starting scene as JSON, for another engine, and time nothing
    #[arg(long)]
    scene: bool,
}

#[derive(Serialize)]
struct Report {
    meteors: u32,
    threads: u16,
    ticks: u32,
    #[serde(flatten)]
    timing: Timing,
    #[serde(flatten)]
    audit: Option<Audit>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments {
        meteors,
        ticks,
        threads,
        ..
    } = arguments;
    let plan = Plan {
        meteors: meteors as usize,
        cover: f32::from(arguments.cover) / 100.0,
        is_empty: arguments.empty,
    };
    let text = if arguments.scene {
        Scene::new(plan).to_json().to_string()
    } else {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build();
        let pool =
            pool.map_err(|error| format!("cannot start {threads} threads ({error}); try fewer"))?;
        let report = pool.install(|| Report {
            meteors,
            threads,
            ticks,
            timing: bench::time(plan, ticks),
            audit: arguments
                .audit
                .map(|ticks| Audit::of(Scene::new(plan), ticks)),
        });
        if arguments.json {
            serde_json::to_string(&report)?
        } else {
            in_words(&report)
        }
    };
    output::print(text)
}

fn in_words(report: &Report) -> String {
    let Timing {
        pace: Pace { ms_per_tick, .. },
        floor_ms_per_tick,
        hash,
        ..
    } = &report.timing;
    let mut lines = vec![
        format!("meteors  {}", report.meteors),
        format!("threads  {}", report.threads),
        format!("tick     {ms_per_tick:.3} ms, over {} ticks", report.ticks),
        format!("floor    {floor_ms_per_tick:.3} ms, to move and build the grid"),
        format!("hash     {hash}"),
    ];
    lines.extend(
        report
            .timing
            .bytes_per_meteor
            .map(|bytes| format!("memory   {bytes} bytes a meteor")),
    );
    if let Some(audit) = &report.audit {
        lines.push(format!("energy   {:+.6}%", audit.energy_drift * 100.0));
        lines.push(format!("escapes  {}", audit.escapes));
        lines.push(format!(
            "stuck    {} pairs; the longest overlap was {} ticks",
            audit.stuck_pairs, audit.longest_overlap
        ));
    }
    if env!("BUILD_PROFILE") == "debug" {
        lines.push("This is a debug build. For real figures, use cargo run --release.".into());
    }
    lines.join("\n")
}
