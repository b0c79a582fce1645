//! How the cost of a map grows with its area.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::TempDir;

use crate::measure::{frames, starfall, usage};

/// In tiles. Each has ten times the area of the one before.
const SIDES: [u32; 3] = [200, 632, 2000];
const LOADS: usize = 3;
/// The map repeats after this many tiles each way, with a fence and a tree in each block.
const BLOCK: u32 = 8;

pub fn report() {
    println!(
        "| Tiles | Load, CPU ms | Peak MB | Frame, own CPU ms | Frame with the driver, CPU ms |"
    );
    println!("|---|---|---|---|---|");
    let mut previous: Option<[f64; 4]> = None;
    for side in SIDES {
        let costs = costs(side);
        let cell = |i: usize| match previous {
            Some(previous) => format!("{:.2} (x {:.2})", costs[i], costs[i] / previous[i]),
            None => format!("{:.2}", costs[i]),
        };
        println!(
            "| {side} x {side} | {} |",
            [0, 1, 2, 3].map(cell).join(" | ")
        );
        previous = Some(costs);
    }
    println!();
}

fn costs(side: u32) -> [f64; 4] {
    let folder = TempDir::new().unwrap();
    write_map(&folder.path().join("map.tmx"), side).unwrap();
    let loads = (0..LOADS).map(|_| usage(&mut starfall(folder.path(), &["check", "map.tmx"])));
    let load = loads.min_by(|a, b| a.cpu_ms.total_cmp(&b.cpu_ms)).unwrap();
    let frames = frames(
        &mut starfall(folder.path(), &["play", "map.tmx", "--mode", "sandbox"]),
        1,
        "",
    );
    [
        load.cpu_ms,
        load.peak_mb,
        frames.own_ms_median,
        frames.with_driver_ms_mean,
    ]
}

/// Whatever its size, the map looks the same from its start.
fn write_map(path: &Path, side: u32) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    writeln!(
        file,
        r#"<map version="1.8" orientation="orthogonal" width="{side}" height="{side}" tilewidth="64" tileheight="64">"#
    )?;
    let (ground, fence, tree) = (1, 1000, 2000);
    for (gid, name) in [(ground, "ground"), (fence, "fence"), (tree, "props")] {
        let maps = concat!(env!("CARGO_MANIFEST_DIR"), "/maps");
        writeln!(
            file,
            r#"<tileset firstgid="{gid}" source="{maps}/tilesets/{name}.tsx"/>"#
        )?;
    }
    write_layer(&mut file, "Ground", side, |x, y| {
        ground + (x + 3 * y) % BLOCK
    })?;
    write_layer(&mut file, "Fence", side, |x, y| {
        if y % BLOCK == 2 && x % BLOCK < 3 {
            fence
        } else {
            0
        }
    })?;
    writeln!(file, r#"<objectgroup name="Trees">"#)?;
    let blocks = side / BLOCK;
    for block in 0..blocks * blocks {
        let [x, y] = [block % blocks, block / blocks].map(|at| (at * BLOCK + 5) * 64);
        writeln!(
            file,
            r#"<object id="{}" gid="{tree}" x="{x}" y="{y}" width="120" height="144"/>"#,
            block + 2
        )?;
    }
    let start = blocks / 2 * BLOCK * 64;
    writeln!(file, r#"</objectgroup><objectgroup name="Player">"#)?;
    writeln!(
        file,
        r#"<object id="1" name="Start" x="{start}" y="{start}"><point/></object></objectgroup></map>"#
    )?;
    file.flush()
}

fn write_layer(
    file: &mut impl Write,
    name: &str,
    side: u32,
    gid: impl Fn(u32, u32) -> u32,
) -> io::Result<()> {
    write!(
        file,
        r#"<layer name="{name}" width="{side}" height="{side}"><data encoding="csv">{}"#,
        gid(0, 0)
    )?;
    for cell in 1..side * side {
        write!(file, ",{}", gid(cell % side, cell / side))?;
    }
    writeln!(file, "</data></layer>")
}
