#!/bin/bash
# Follows docs/first-level.md in the real Tiled, and takes its pictures on the way.
# Needs a display of at least 1280 x 800, xdotool, ImageMagick, and $STARFALL set to the binary.
# The positions below are those of Tiled 1.8 with its default layout.
set -euo pipefail

images=$PWD/docs/images
scratch=$(mktemp -d)
farm=$scratch/my-farm
editor=
trap '[ -z "$editor" ] || kill "$editor"; rm -rf "$scratch"' EXIT

open_tiled() {
  mkdir -p "$scratch/config/mapeditor.org"
  printf '%s\n' '[Install]' CheckForUpdates=false DisplayNews=false '[Interface]' ShowGrid=false \
    >"$scratch/config/mapeditor.org/tiled.conf"
  HOME=$scratch XDG_CONFIG_HOME=$scratch/config XDG_RUNTIME_DIR=$scratch QT_FONT_DPI=80 \
    tiled --new-instance "$farm/starfall.tiled-project" &
  editor=$!
  local window
  window=$(timeout 90 xdotool search --sync --onlyvisible --name farm.tmx)
  xdotool sleep 3 windowmove "$window" 0 0 windowsize "$window" 1280 800 windowfocus "$window" sleep 4
}

click() {
  xdotool mousemove "$1" "$2" sleep 0.3 click 1 sleep 1
}

enter() {
  xdotool type --delay 60 "$1"
  xdotool key Return sleep 1.5
}

add_property() {
  click 225 762
  sleep 1.5
  enter "$1"
  enter "$2"
}

# Takes the height of a row of the Properties panel.
set_value() {
  click 350 "$1"
  xdotool key ctrl+a
  enter "$2"
}

# Drags a template from the Project panel to a point of the screen.
place() {
  local -A rows=([bumper]=91 [shower]=283 [sign]=315)
  xdotool mousemove 95 "${rows[$1]}" sleep 0.3 mousedown 1 sleep 0.3 mousemove 130 "${rows[$1]}" \
    sleep 0.3 mousemove 460 "$3" sleep 0.3 mousemove "$2" "$3" sleep 0.7 mouseup 1 sleep 1.5
}

photograph() {
  xdotool mousemove 640 786 sleep 1
  import -window root -crop 1280x800+0+0 "$scratch/screen.png"
  convert "$scratch/screen.png" +repage +dither -colors 200 -strip "PNG8:$images/first-level-$1.png"
}

"$STARFALL" new "$farm" >/dev/null
open_tiled

add_property nights 3
add_property goal 300
place shower 520 415
place bumper 770 424
place sign 590 385
set_value 367 "Mind the crystals on night 2."

click 1184 454 # The props tileset, and the button that edits it.
click 911 738
xdotool sleep 3 mousemove 394 96 mousedown 1 mousemove 350 96 mousemove 310 96 mouseup 1
click 680 200
xdotool key --repeat 22 --delay 40 Down sleep 1
set_value 146 Meteor
set_value 299 crystal
xdotool key ctrl+s sleep 2
click 250 28

place shower 540 355
set_value 351 3
set_value 368 6
set_value 385 crystal
set_value 402 2
xdotool key ctrl+s sleep 2
photograph shower

"$STARFALL" pack "$farm/farm.tmx" -o "$scratch/my-farm.zip"
report=$("$STARFALL" check "$scratch/my-farm.zip")
echo "$report"
for fact in "3 nights" "300 coins" "2 showers" "1 sign" "bumper x 1" " 0 warnings"; do
  if ! grep -q "$fact" <<<"$report"; then
    echo "The farm lacks $fact: Tiled's layout is not the one that this script expects" >&2
    exit 1
  fi
done
