//! `starfall shot`: a map or a lesson as a PNG, through the game's own renderer.

use std::path::{Path, PathBuf};

use glam::{UVec2, Vec2};
use image::RgbaImage;

use super::destination::{self, Kind};
use super::game::GameArguments;
use super::{Failure, output, shot_file};
use crate::lab::{self, LessonId};
use crate::level::{Level, Source};
use crate::platform::storage::write_file;
use crate::platform::window;
use crate::sim::World;
use crate::ui::{Painter, Space};
use crate::view::{map, overlay, plan};

const TITLE: &str = "Starfall Farm: shot";
const LESSON_SIZE: UVec2 = UVec2::new(1280, 720);
/// A picture is held in memory, at four bytes a pixel.
const MOST_PIXELS: f32 = 150e6;
/// Few viewers open a picture with a longer side.
const LONGEST_SIDE: f32 = 65_535.0;

/// Draw a whole map, or a lesson, as a PNG, with the game's own renderer
#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map or a pack [default: the built-in map of the mode]
    map: Option<PathBuf>,
    #[command(flatten)]
    flags: super::conventions::Flags,
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Also draw hitboxes and markers, and shade where the player can walk
    #[arg(long)]
    hitboxes: bool,
    /// Also draw the rim, where each shower lands, and where its meteors go
    #[arg(long)]
    paths: bool,
    #[command(flatten)]
    game: GameArguments,
    /// Pixels of the picture for each pixel of the map
    #[arg(long, default_value_t = 1.0, value_parser = positive)]
    zoom: f32,
    /// Draw only this rectangle, given in the map's pixels
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = rectangle, allow_hyphen_values = true)]
    area: Option<[Vec2; 2]>,
    /// Draw a lesson of the lab instead of a map (see `starfall lab --list`)
    #[arg(long, value_name = "NAME", conflicts_with_all = ["map", "hitboxes", "paths", "game", "zoom", "area"])]
    lesson: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    if let Some(name) = &arguments.lesson {
        destination::check(&arguments.output, Kind::Picture(LESSON_SIZE), [])?;
        return draw_lesson(lab::find(name)?, arguments.output);
    }
    let named = arguments.map.as_deref();
    let (map, rules) = arguments.game.open(named, &arguments.flags, None)?;
    let level = map.level;
    let options = arguments.game.options(&level, &rules, 0)?;
    let start = || World::new(level.clone(), rules.clone(), options);
    let paths = arguments.paths.then(|| plan::paths(start()));
    let has_pieces =
        !level.game.pieces.is_empty() || !level.game.surfaces.is_empty() || options.solution;
    let world = (arguments.paths || has_pieces).then(start);
    for problem in &level.problems {
        output::warn(problem);
    }
    let rules_file = arguments.game.rules_file();
    let is_on_disk = !matches!(*level.source, Source::BuiltIn);
    let inputs = level.files.iter().filter(|_| is_on_disk).chain(&rules_file);
    let (size, space) =
        frame(&level, &arguments).map_err(|fault| format!("{:?}: {fault}", level.path))?;
    destination::check(&arguments.output, Kind::Picture(size), inputs)?;
    window::open(TITLE, async move {
        let walkable = arguments.hitboxes.then(|| level.walkable());
        let picture =
            map::render_still(&level, &mut Painter::new(), size, space, |painter, map| {
                if let Some(world) = &world {
                    plan::draw(painter, map, world, paths.as_ref());
                }
                if let Some(walkable) = &walkable {
                    overlay::walkable(painter, walkable);
                    overlay::sprites(painter, &level, map);
                    overlay::level(painter, &level);
                    world
                        .iter()
                        .for_each(|world| overlay::table(painter, world));
                }
            });
        write(&picture, &arguments.output)
    })
}

fn draw_lesson(lesson: LessonId, output: PathBuf) -> Result<(), Failure> {
    window::open(TITLE, async move {
        write(&lab::still(lesson, LESSON_SIZE), &output)
    })
}

/// The picture's size, and the world's place in it.
fn frame(level: &Level, arguments: &Arguments) -> Result<(UVec2, Space), String> {
    let whole = [level.bounds.min, level.bounds.max - level.bounds.min];
    let [corner, size] = arguments
        .area
        .unwrap_or(whole.map(|v| (v / level.scale).round()));
    let size = (size * arguments.zoom).round().max(Vec2::ONE);
    if size.x * size.y > MOST_PIXELS || size.max_element() > LONGEST_SIDE {
        return Err(format!(
            "the picture would be {} x {} pixels, which is too large (the limit is {} million, \
             and {LONGEST_SIDE} a side). Shrink it with --zoom, or draw a part with --area",
            size.x,
            size.y,
            MOST_PIXELS / 1e6,
        ));
    }
    Ok((
        size.as_uvec2(),
        Space::world(arguments.zoom / level.scale, -corner * arguments.zoom),
    ))
}

fn write(picture: &RgbaImage, path: &Path) -> Result<(), Failure> {
    write_file(path, &shot_file::encode(picture)?)
        .map_err(|error| format!("cannot write {path:?}: {error}").into())
}

fn positive(text: &str) -> Result<f32, &'static str> {
    let number = text
        .parse()
        .ok()
        .filter(|number: &f32| number.is_normal() && *number > 0.0);
    number.ok_or("expected a number above 0")
}

fn rectangle(text: &str) -> Result<[Vec2; 2], &'static str> {
    let finite = |part: &str| {
        part.trim()
            .parse()
            .ok()
            .filter(|number: &f32| number.is_finite())
    };
    match text
        .split(',')
        .map(finite)
        .collect::<Option<Vec<_>>>()
        .as_deref()
    {
        Some(&[x, y, width, height]) if width.min(height) > 0.0 => {
            Ok([Vec2::new(x, y), Vec2::new(width, height)])
        }
        _ => Err("expected four numbers, such as 0,0,640,480"),
    }
}
