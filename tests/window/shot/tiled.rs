//! Tiled's own picture of a map, and how far ours is from it.

use std::fs;
use std::path::Path;
use std::process::Command;

use image::{Rgba, RgbaImage, imageops};
use serde_json::Value;

use super::shot;
use crate::harness::Desktop;

/// Blending rounds differently in Qt and OpenGL.
const ROUNDING: u32 = 3;
const UNDRAWN_LAYERS: [&str; 5] = ["collision", "collider", "solid", "blocked", "farmable"];

/// The percentage of pixels on which `shot` and tmxrasterizer differ.
pub fn difference(desktop: &Desktop, map: &Path, name: &str) -> f64 {
    let ours = shot(desktop, map, &[]);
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
    let (json, png) = (desktop.path("tiled.json"), desktop.path("tiled.png"));
    run(qt(desktop, "tiled")
        .args(["--detach-templates", "--export-map", "json"])
        .args([map, &json]));
    let mut map: Value = serde_json::from_slice(&fs::read(&json).unwrap()).unwrap();
    let mut margins = Margins::default();
    prepare(&mut map["layers"], [0.0; 2], &mut margins);
    fs::write(&json, map.to_string()).unwrap();
    run(qt(desktop, "tmxrasterizer")
        .arg("--no-smoothing")
        .args([&json, &png]));

    let drawn = image::open(png).unwrap().into_rgba8();
    let [left, top] = margins.before;
    let [right, bottom] = margins.after;
    let (width, height) = (drawn.width() - left - right, drawn.height() - top - bottom);
    let mut picture = RgbaImage::from_pixel(width, height, background(&map));
    imageops::overlay(&mut picture, &drawn, -i64::from(left), -i64::from(top));
    picture
}

/// tmxrasterizer widens its picture by the largest offset of any layer, each way.
#[derive(Default)]
struct Margins {
    before: [u32; 2],
    after: [u32; 2],
}

fn prepare(layers: &mut Value, around: [f64; 2], margins: &mut Margins) {
    for layer in layers.as_array_mut().unwrap() {
        let offset = [0, 1]
            .map(|axis| around[axis] + layer[["offsetx", "offsety"][axis]].as_f64().unwrap_or(0.0));
        let name = layer["name"].as_str().unwrap().trim().to_lowercase();
        if UNDRAWN_LAYERS.contains(&name.trim_end_matches('s')) {
            layer["visible"] = false.into();
        }
        if let Some(Value::Array(objects)) = layer.get_mut("objects") {
            objects.retain(|object| object.get("gid").is_some());
        }
        if let Some(members) = layer.get_mut("layers") {
            prepare(members, offset, margins);
            continue;
        }
        for (axis, offset) in offset.into_iter().enumerate() {
            margins.before[axis] = margins.before[axis].max((-offset).ceil() as u32);
            margins.after[axis] = margins.after[axis].max(offset.ceil() as u32);
        }
    }
}

/// The editor shows this colour behind a map, though tmxrasterizer leaves it out.
fn background(map: &Value) -> Rgba<u8> {
    let Some(code) = map["backgroundcolor"].as_str() else {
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
