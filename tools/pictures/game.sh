#!/bin/sh
# The farm by day, the F1 overlay, and an animation of a night, from a season that the
# autoplayer plays and the replay viewer steps through. Run it as `tools/pictures.sh game`.
set -eu

SEED=3
DAY_TICK=10560
OVERLAY_TICK=5160
NIGHT_TICK=11520
NIGHT_FRAMES=30
# Three ticks a frame, shown for 5 hundredths of a second.
STEP='period period period'
FRAME_DELAY=5

work=$(mktemp -d)
viewer=
trap 'rm -rf "$work"; [ -z "$viewer" ] || kill "$viewer"' EXIT
export XDG_DATA_HOME="$work"
# Shake moves every pixel, which makes an animation several times larger.
mkdir "$work/starfall"
echo '{"starfall": "settings", "version": 1, "shake": false, "music_volume": 0, "effects_volume": 0}' \
    >"$work/starfall/settings.json"

# Leaves the screen in now.ppm, once it has changed and then stood still for $1 seconds.
capture() {
    mv "$work/now.ppm" "$work/before.ppm"
    for _ in $(seq 200); do
        import -silent -depth 8 -window "$window" "$work/first.ppm"
        sleep "$1"
        import -silent -depth 8 -window "$window" "$work/now.ppm"
        if cmp -s "$work/first.ppm" "$work/now.ppm" && ! cmp -s "$work/before.ppm" "$work/now.ppm"; then
            return
        fi
    done
    echo "the viewer's picture never settled" >&2
    exit 1
}

# Opens the viewer paused at tick $1, in a window of $2 x $3, with its controls hidden.
view() {
    [ -z "$viewer" ] || { kill "$viewer" && wait "$viewer"; } 2>/dev/null || true
    "$STARFALL" replay "$work/season.json" --at "$1" &
    viewer=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Starfall')
    xdotool windowsize "$window" "$2" "$3" windowfocus "$window"
    : >"$work/now.ppm"
    # The window is black until the art has loaded.
    until capture 2 && [ "$(identify -format %k "$work/now.ppm")" -gt 1 ]; do :; done
    xdotool key h
    capture 1
}

keep() {
    convert "$work/now.ppm" -strip -define png:compression-level=9 "docs/images/$1"
}

"$STARFALL" sim --mode farm --autoplay --seed "$SEED" --ticks 12000 --record "$work/season.json" >/dev/null

view "$DAY_TICK" 1280 720
keep day.png

view "$OVERLAY_TICK" 1280 720
xdotool key F1
capture 2
keep overlay.png

view "$NIGHT_TICK" 800 450
for frame in $(seq -w "$NIGHT_FRAMES"); do
    # shellcheck disable=SC2086 # One word for each key.
    xdotool key --delay 0 $STEP
    capture 0.1
    cp "$work/now.ppm" "$work/night-$frame.ppm"
done
# One palette for all frames, and only the pixels that change from each to the next.
convert "$work"/night-?0.ppm -append +dither -colors 255 -unique-colors "$work/palette.png"
convert -delay "$FRAME_DELAY" "$work"/night-*.ppm +dither -remap "$work/palette.png" \
    -fuzz 2% -layers OptimizeTransparency -loop 0 docs/images/night.gif
