//! Tiled's own picture of a map, and how far ours is from it.

use std::fs;
use std::path::Path;
use std::process::Command;

use image::{Rgba, RgbaImage, imageops};

use super::shot;
use crate::harness::Desktop;

/// Blending rounds differently in Qt and OpenGL.
const ROUNDING: u32 = 3;
const UNDRAWN_LAYERS: [&str; 5] = ["collision", "collider", "solid", "blocked", "farmable"];

/// The percentage of pixels on which `shot` and tmxrasterizer differ.
pub fn difference(desktop: &Desktop, map: &Path, name: &str) -> f64 {
    difference_with(desktop, map, name, &[])
}

pub fn difference_with(desktop: &Desktop, map: &Path, name: &str, flags: &[&str]) -> f64 {
    let ours = shot(desktop, map, flags);
    let theirs = rasterize(desktop, map);
    assert_eq!(ours.dimensions(), theirs.dimensions(), "{name}");
    let differing = ours
        .pixels()
        .zip(theirs.pixels())
        .filter(|(a, b)| differ(a, b))
        .count();
    if differing > 0 {
        let kept = |side| Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{side}.png"));
        ours.save(kept("ours")).unwrap();
        theirs.save(kept("tiled")).unwrap();
    }
    let percent = 100.0 * differing as f64 / ours.pixels().len() as f64;
    println!("{name}: {percent:.3}% of pixels differ");
    percent
}

fn differ(a: &Rgba<u8>, b: &Rgba<u8>) -> bool {
    let premultiplied =
        |&Rgba([r, g, b, a]): &Rgba<u8>| [r, g, b, 255].map(|c| u32::from(c) * u32::from(a) / 255);
    premultiplied(a)
        .into_iter()
        .zip(premultiplied(b))
        .any(|(a, b)| a.abs_diff(b) > ROUNDING)
}

/// The map's rectangle over its background colour, without outlines or the layers that hold rules.
fn rasterize(desktop: &Desktop, map: &Path) -> RgbaImage {
    // Exported by Tiled, any map has one element to a line.
    let (tmx, png) = (desktop.path("tiled.tmx"), desktop.path("tiled.png"));
    // tmxrasterizer cannot read templates; but in detaching them, Tiled forgets which images repeat.
    let has_templates = fs::read_to_string(map).unwrap().contains("template");
    let detach = has_templates.then_some("--detach-templates");
    run(qt(desktop, "tiled")
        .args(detach)
        .args(["--export-map", "tmx"])
        .args([map, &tmx]));
    let text = fs::read_to_string(&tmx).unwrap();
    fs::write(
        &tmx,
        text.lines()
            .map(hide_if_undrawn)
            .collect::<Vec<_>>()
            .join("\n"),
    )
    .unwrap();
    run(qt(desktop, "tmxrasterizer")
        .arg("--no-smoothing")
        .args([&tmx, &png]));

    let drawn = image::open(png).unwrap().into_rgba8();
    let ([left, right], [top, bottom]) = (margins(&text, "offsetx"), margins(&text, "offsety"));
    let (width, height) = (drawn.width() - left - right, drawn.height() - top - bottom);
    let mut picture = RgbaImage::from_pixel(width, height, background(&text));
    imageops::overlay(&mut picture, &drawn, -i64::from(left), -i64::from(top));
    picture
}

fn tag(line: &str) -> &str {
    line.trim_start().split([' ', '>']).next().unwrap()
}

fn attribute<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

fn hide_if_undrawn(line: &str) -> String {
    let name = attribute(line, "name").unwrap_or("").to_lowercase();
    let undrawn = match tag(line) {
        "<object" => attribute(line, "gid").is_none(),
        "<layer" | "<objectgroup" => UNDRAWN_LAYERS.contains(&name.trim_end_matches('s')),
        _ => false,
    };
    if undrawn && attribute(line, "visible").is_none() {
        return line.replacen(tag(line), &format!(r#"{} visible="0""#, tag(line)), 1);
    }
    line.to_owned()
}

/// tmxrasterizer widens its picture by the largest offset of any layer, each way.
fn margins(map: &str, axis: &str) -> [u32; 2] {
    let (mut groups, mut least, mut most) = (Vec::new(), 0.0, 0.0);
    for line in map.lines() {
        let own = attribute(line, axis).map_or(0.0, |offset| offset.parse().unwrap());
        let offset: f64 = own + groups.last().unwrap_or(&0.0);
        match tag(line) {
            "<group" if !line.ends_with("/>") => groups.push(offset),
            "</group" => _ = groups.pop(),
            "<layer" | "<objectgroup" | "<imagelayer" => {
                (least, most) = (offset.min(least), offset.max(most))
            }
            _ => {}
        }
    }
    [-least, most].map(|margin| margin.ceil() as u32)
}

/// The editor shows this colour behind a map, though tmxrasterizer leaves it out.
fn background(map: &str) -> Rgba<u8> {
    let Some(code) = attribute(map, "backgroundcolor") else {
        return Rgba([0; 4]);
    };
    let argb = u32::from_str_radix(&format!("{:f>8}", &code[1..]), 16).unwrap();
    Rgba(argb.rotate_left(8).to_be_bytes())
}

fn qt(desktop: &Desktop, program: &str) -> Command {
    let mut command = Command::new(program);
    command
        .env("QT_QPA_PLATFORM", "offscreen")
        .env("XDG_CONFIG_HOME", desktop.path("config"));
    command
}

fn run(command: &mut Command) {
    let output = command.output().expect("Tiled is installed");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}
