#!/bin/sh
# One picture of each lesson, for docs/patterns.md. Run it as `tools/pictures.sh lessons`.
set -eu

for lesson in $("$STARFALL" lab --list); do
    picture=docs/images/lesson-$lesson.png
    "$STARFALL" shot --lesson "$lesson" --output "$picture"
    # A palette makes the file a fraction of the size.
    convert "$picture" -alpha off +dither -colors 255 -strip "PNG8:$picture"
done
