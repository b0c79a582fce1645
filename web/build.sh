#!/usr/bin/env bash
# Builds the game and the lab into a static folder that any file host can serve.
# Usage: web/build.sh [FOLDER]    (default: target/site)
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
target_dir=${CARGO_TARGET_DIR:-$root/target}
site=${1:-$target_dir/site}
target=wasm32-unknown-unknown
project=(--locked --manifest-path "$root/Cargo.toml")

if [[ ! -d $(rustc --print target-libdir --target $target) ]]; then
    echo "web/build.sh: Rust's WebAssembly target is missing: run 'rustup target add $target'" >&2
    exit 1
fi

# miniquad leaves its OpenGL calls for the page to supply. The second flag unpads the code's addresses.
cargo rustc "${project[@]}" --bin starfall --profile web --target $target --target-dir "$target_dir" \
    -- -C link-arg=--allow-undefined -C link-arg=--compress-relocations

# Its script must match the version that was compiled in.
miniquad=$(cargo metadata "${project[@]}" --format-version 1 --filter-platform $target |
    grep -o '"manifest_path":"[^"]*miniquad-[0-9][^"]*"' | cut -d '"' -f 4)

mkdir -p "$site"
cp "$root"/web/site/* "$(dirname "$miniquad")/js/gl.js" "$target_dir/$target/web/starfall.wasm" "$site"
cp "$root/assets/icon-64.png" "$site/icon.png"

echo "Built $site. To try it: python3 -m http.server --bind 127.0.0.1 --directory $site"
