#!/bin/sh
# One picture of each lesson, for docs/patterns.md. Run it as `tools/pictures.sh lessons`.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for lesson in $("$STARFALL" lab --list); do
    "$STARFALL" shot --lesson "$lesson" --output "$work/shot.png"
    # A palette makes the file a fraction of the size.
    convert "$work/shot.png" -alpha off +dither -colors 255 -strip "PNG8:docs/images/lesson-$lesson.png"
done
