//! A save in the editor shows in the running game.

use std::fs;

use image::{Rgb, RgbImage};

use crate::harness::{Desktop, Picture};

const GREEN: [u8; 3] = [10, 150, 20];
const BLUE: [u8; 3] = [20, 30, 160];
const BROWN: [u8; 3] = [120, 70, 10];

fn map(image: &str) -> String {
    format!(
        r#"<map version="1.8" orientation="orthogonal" width="40" height="30" tilewidth="64" tileheight="64">
           <imagelayer name="Ground" repeatx="1" repeaty="1"><image source="{image}" width="64" height="64"/></imagelayer>
           <objectgroup name="Collision"><object id="1" x="0" y="0" width="9" height="9"/></objectgroup>
           <objectgroup name="Player"><object id="2" name="Start" x="1280" y="960"><point/></object></objectgroup>
           </map>"#
    )
}

fn mostly(colour: [u8; 3]) -> impl Fn(&Picture) -> bool {
    move |picture| picture.count(colour) > picture.0.pixels().len() / 2
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn saves_show_and_a_broken_one_keeps_the_last_good_level() {
    let desktop = Desktop::start();
    let paint = |name, colour| {
        RgbImage::from_pixel(64, 64, Rgb(colour))
            .save(desktop.path(name))
            .unwrap()
    };
    paint("ground.png", GREEN);
    fs::write(desktop.path("map.tmx"), map("ground.png")).unwrap();
    let mut game = desktop.launch(&["play", "map.tmx", "--mode", "sandbox"]);
    game.wait_until("the map", mostly(GREEN));

    paint("ground.png", BLUE);
    let good = game.wait_until("the repainted image", mostly(BLUE));

    fs::write(desktop.path("map.tmx"), &map("ground.png")[..150]).unwrap();
    game.wait_until("the problem, over the last good level", |now| {
        mostly(BLUE)(now) && now.count(BLUE) + 10_000 < good.count(BLUE)
    });

    fs::write(desktop.path("map.tmx.new"), map("earth.png")).unwrap();
    fs::rename(desktop.path("map.tmx.new"), desktop.path("map.tmx")).unwrap();
    paint("earth.png", BROWN);
    game.wait_until("the renamed save and its new image", mostly(BROWN));
    assert!(game.close().success());
}
