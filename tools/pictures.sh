#!/bin/sh
# Remakes the pictures in docs/images: `tools/pictures.sh [PART...]`.
# A part is a script in tools/pictures. It runs from the top of the repository, on a display of
# its own, with the program in $STARFALL. Needs Xvfb, xdotool and ImageMagick.
set -eu
cd "$(dirname "$0")/.."

cargo build --quiet
STARFALL=$(realpath "${CARGO_TARGET_DIR:-target}/debug/starfall")
export STARFALL
mkdir -p docs/images

if [ $# -eq 0 ]; then
    for script in tools/pictures/*.sh; do
        set -- "$@" "$(basename "$script" .sh)"
    done
fi
for part in "$@"; do
    echo "$part"
    xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' "tools/pictures/$part.sh"
done
