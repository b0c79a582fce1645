#!/usr/bin/env bash
# Builds a crate that uses only starfall::collision, and checks that it pulls in none of the game.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

mkdir "$scratch/src"
cp Cargo.lock "$scratch"
cat >"$scratch/Cargo.toml" <<TOML
[package]
name = "dependent"
edition = "2024"

[dependencies]
starfall = { path = "$PWD", default-features = false }
TOML
cat >"$scratch/src/main.rs" <<'RUST'
use starfall::collision::{Aabb, vec2};

fn main() {
    let square = |x| Aabb { min: vec2(x, 0.0), max: vec2(x + 10.0, 10.0) };
    assert!(square(0.0).overlaps(&square(5.0)));
    assert!(!square(0.0).overlaps(&square(10.0)));
}
RUST

cd "$scratch"
cargo run --quiet
crates=$(cargo tree --edges normal,build --prefix none --format '{p}' | cut -d ' ' -f 1 | sort -u)
echo "It pulls in: ${crates//$'\n'/ }"
if grep -E 'quad|rodio|cpal|lewton|libloading|tiled|image|clap|include_dir' <<<"$crates"; then
    echo "Those crates belong to the game, and must be optional." >&2
    exit 1
fi
