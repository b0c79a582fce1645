//! `starfall check`: loads a map and says what game it makes and what is wrong with it.

mod game;
mod links;
mod trial;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use self::game::Game;
use super::output::{self, counted};
use super::{Failure, conventions};
use crate::collision::Shape;
use crate::level::{self, Hitbox, Level, LoadError, Problem, Severity, Source, printable};

/// Say what game a map makes, and report its problems
#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map, saved as TMX or JSON, or a pack
    map: PathBuf,
    /// Print the size, start, hitboxes, game and problems as JSON, in the map's own pixels
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: conventions::Flags,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let conventions = arguments.flags.conventions();
    let loaded = level::load_with(&Source::Disk, &arguments.map, &conventions).map(Checked::of);
    let name = printable(&arguments.map.to_string_lossy());
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match &loaded {
        _ if arguments.json => write_json(&loaded, &mut out),
        Ok(checked) => write_summary(checked, &name, &mut out),
        Err(_) => Ok(()),
    };
    output::check(written.and_then(|()| out.flush()))?;
    loaded
        .map(drop)
        .map_err(|error| refusal(&error, &name).into())
}

/// A map that loads.
struct Checked {
    level: Arc<Level>,
    game: Game,
    /// The map's own, and those of its puzzle.
    warnings: Vec<Problem>,
}

impl Checked {
    fn of(level: Level) -> Self {
        let level = Arc::new(level);
        let game = Game::of(&level);
        let file = level.path.file_name().unwrap_or_default().to_string_lossy();
        let faults = links::faults(&level)
            .chain(game.faults())
            .map(|fault| Problem {
                severity: Severity::Warning,
                message: printable(&format!("{file}: {fault}")),
            });
        let warnings = level.problems.iter().cloned().chain(faults).collect();
        Self {
            level,
            game,
            warnings,
        }
    }

    fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.warnings.iter().chain(&self.level.notes)
    }
}

fn refusal(error: &LoadError, name: &str) -> String {
    let is_error = |problem: &&Problem| problem.severity == Severity::Error;
    let errors = counted(
        error.problems.iter().filter(is_error).count(),
        "error",
        "errors",
    );
    let lines: Vec<String> = error.problems.iter().map(Problem::to_string).collect();
    format!("{name} cannot be played: {errors}\n{}", lines.join("\n"))
}

fn write_summary(checked: &Checked, name: &str, out: &mut impl Write) -> io::Result<()> {
    for problem in checked.problems() {
        writeln!(out, "{problem}")?;
    }
    write!(out, "{}", checked.game)?;
    let level = &checked.level;
    if !level.open_layers.is_empty() {
        let quoted = |name: &String| format!("\"{}\"", printable(name));
        let names = Vec::from_iter(level.open_layers.iter().map(quoted)).join(", ");
        writeln!(
            out,
            "not solid: {names}. If one of these layers is a wall, add --solid NAME"
        )?;
    }
    let tiles = level.bounds.size() / level.tile_size;
    let hitboxes = counted(level.hitboxes.len(), "hitbox", "hitboxes");
    let warnings = counted(checked.warnings.len(), "warning", "warnings");
    writeln!(
        out,
        "{name}: ok. {:.0} x {:.0} tiles, {hitboxes}, {warnings}",
        tiles.x, tiles.y
    )
}

#[derive(Serialize)]
struct Verdict<'a> {
    ok: bool,
    width: Pixels,
    height: Pixels,
    start: Option<Point>,
    #[serde(serialize_with = "each_hitbox")]
    hitboxes: Option<&'a Level>,
    open_layers: &'a [String],
    game: Option<&'a Game>,
    problems: Vec<&'a Problem>,
}

#[derive(Serialize)]
struct Point {
    x: Pixels,
    y: Pixels,
}

#[derive(Serialize)]
struct Bounds<'a> {
    layer: &'a str,
    shape: &'static str,
    x: Pixels,
    y: Pixels,
    w: Pixels,
    h: Pixels,
}

/// A length in the map's own pixels. It is written to three places, and whole if it is whole.
#[derive(Default)]
struct Pixels(f64);

impl Pixels {
    fn of(world: f32, level: &Level) -> Self {
        Self((f64::from(world) / f64::from(level.scale) * 1000.0).round() / 1000.0)
    }
}

impl Serialize for Pixels {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i64;
        if whole as f64 == self.0 {
            json.serialize_i64(whole)
        } else {
            json.serialize_f64(self.0)
        }
    }
}

fn write_json(loaded: &Result<Checked, LoadError>, out: &mut impl Write) -> io::Result<()> {
    let level = loaded.as_ref().ok().map(|checked| &*checked.level);
    let side = |axis: usize| level.map(|level| Pixels::of(level.bounds.size()[axis], level));
    let verdict = Verdict {
        ok: level.is_some(),
        width: side(0).unwrap_or_default(),
        height: side(1).unwrap_or_default(),
        start: level.map(|level| Point {
            x: Pixels::of(level.start.x, level),
            y: Pixels::of(level.start.y, level),
        }),
        hitboxes: level,
        open_layers: level.map_or(&[], |level| &level.open_layers),
        game: loaded.as_ref().ok().map(|checked| &checked.game),
        problems: match loaded {
            Ok(checked) => checked.problems().collect(),
            Err(error) => error.problems.iter().collect(),
        },
    };
    verdict.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out, Inert,
    ))?;
    writeln!(out)
}

/// Writes them one by one, since there may be millions.
fn each_hitbox<S: Serializer>(level: &Option<&Level>, json: S) -> Result<S::Ok, S::Error> {
    json.collect_seq(
        level
            .iter()
            .flat_map(|level| level.hitboxes.iter().map(|hitbox| bounds(hitbox, level))),
    )
}

fn bounds<'a>(hitbox: &Hitbox, level: &'a Level) -> Bounds<'a> {
    let area = hitbox.shape.bounds();
    let [x, y, w, h] = [area.min.x, area.min.y, area.size().x, area.size().y]
        .map(|world| Pixels::of(world, level));
    let shape = match hitbox.shape {
        Shape::Box(_) => "rect",
        Shape::Polygon(_) if hitbox.is_round => "ellipse",
        Shape::Polygon(_) => "polygon",
        Shape::Polyline(_) => "polyline",
    };
    Bounds {
        layer: level.layer_name(hitbox),
        shape,
        x,
        y,
        w,
        h,
    }
}

/// Compact JSON in which no text from a map can steer a terminal.
struct Inert;

impl serde_json::ser::Formatter for Inert {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars()
            .try_for_each(|letter| match level::steers_terminal(letter) {
                true => write!(out, "\\u{:04x}", u32::from(letter)),
                false => out.write_all(letter.encode_utf8(&mut [0; 4]).as_bytes()),
            })
    }
}
