#!/usr/bin/env bash
# Installs the game from its crate and from a git URL, and plays each far from its source.
set -euo pipefail
cd "$(dirname "$0")/.."

root=$PWD
target_dir=${CARGO_TARGET_DIR:-$root/target}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# To be quick, this compiles the game unoptimised, and reuses its dependencies.
install_as() {
    cargo install --locked --profile test --target-dir "$target_dir" --root "$scratch/$1" "${@:2}"
}

play() {
    local game=$scratch/$1/bin/starfall
    mkdir "$scratch/$1/elsewhere"
    cd "$scratch/$1/elsewhere"
    "$game" sim --mode farm --autoplay --ticks 600 | grep '"tick": *600' >/dev/null
    "$game" sim --mode dodge --ticks 60 >/dev/null
    "$game" new level >/dev/null
    "$game" check level/farm.tmx
    xvfb-run -a "$game" shot -o farm.png
    test -s farm.png
    echo "The game installed from $1 plays."
}

cargo package --locked --no-verify --allow-dirty --target-dir "$scratch"
mkdir "$scratch/source"
tar -xzf "$scratch"/package/starfall-*.crate -C "$scratch/source" --strip-components 1
install_as crate --path "$scratch/source"
rm -r "$scratch/source"
(play crate)

install_as git --git "file://$root" --rev "$(git rev-parse HEAD)" starfall
(play git)
