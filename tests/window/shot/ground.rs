//! The ground: its blend modes, and the chunks that the game keeps it in, which `shot` does not.

use super::{layer, paint, shot, write_map};
use crate::harness::{Desktop, Picture};

const SIZE: [u32; 2] = [20, 12];
const RED: [u8; 3] = [200, 0, 0];
const BLUE: [u8; 3] = [0, 0, 200];

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_ground_in_play_is_the_shot_and_its_animations_run() {
    let desktop = Desktop::start();
    // A patterned tile, a translucent one, and a red one that turns blue.
    let image = paint(&desktop, "tiles.png", [256, 64], |x, y| match x / 64 {
        0 => [x as u8 * 4, y as u8 * 4, 90, 255],
        1 => [250, 250, 250, y as u8 * 4],
        2 => [RED[0], RED[1], RED[2], 255],
        _ => [BLUE[0], BLUE[1], BLUE[2], 255],
    });
    let content = [
        format!(
            r#"<tileset firstgid="1" name="t" tilewidth="64" tileheight="64" tilecount="4" columns="4">{image}
               <tile id="2"><animation><frame tileid="2" duration="1700"/><frame tileid="3" duration="1700"/></animation></tile>
               </tileset>"#
        ),
        layer(r#"name="Ground""#, SIZE, &[1, 1, 1, 1, 1, 1, 3]),
        layer(r#"name="Floor" offsetx="21" offsety="9""#, SIZE, &[2, 0, 0]),
    ];
    let map = write_map(&desktop, SIZE, [64; 2], "", &content.concat());
    let still = shot(&desktop, &map, &["--area", "0,24,1280,720"]);
    let still = Picture(image::DynamicImage::from(still).into_rgb8());

    let game = desktop.launch(&["play", "map.tmx", "--mode", "sandbox"]);
    // The farmer and the display cover the rest.
    let is_the_shot = |now: &Picture| now.difference(&still) < 0.05;
    game.wait_until("the shot", is_the_shot);
    game.wait_until("the second frame", |now| {
        now.count(RED) == 0 && now.count(BLUE) * 10 > still.count(RED) * 9
    });
    game.wait_until("the first frame again", is_the_shot);
}

#[test]
#[ignore = "needs Xvfb"]
fn layers_blend_by_their_mode() {
    let desktop = Desktop::start();
    let image = paint(&desktop, "tiles.png", [128, 64], |x, _| match x / 64 {
        0 => [200, 100, 0, 255],
        _ => [51, 102, 255, 255],
    });
    let content = [
        format!(
            r#"<tileset firstgid="1" name="t" tilewidth="64" tileheight="64" tilecount="2" columns="2">{image}</tileset>"#
        ),
        layer(r#"name="Ground""#, [3, 1], &[1]),
        layer(r#"name="Shade" mode="multiply""#, [3, 1], &[2, 0, 0]),
        layer(r#"name="Glow" mode="add""#, [3, 1], &[0, 2, 0]),
        layer(r#"name="Mist" mode="screen""#, [3, 1], &[0, 0, 2]),
    ];
    let map = write_map(&desktop, [3, 1], [64; 2], "", &content.concat());
    let picture = shot(&desktop, &map, &[]);
    assert_eq!(
        [32, 96, 160].map(|x| picture[(x, 32)].0),
        [[40, 40, 0, 255], [251, 202, 255, 255], [211, 162, 255, 255]]
    );
}
