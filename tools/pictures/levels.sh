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
  echo '{"project": "starfall.tiled-project", "openFiles": ["farm.tmx"], "activeFile": "farm.tmx",
    "fileStates": {"farm.tmx": {"selectedLayer": 9, "scale": 0.33, "viewCenter": {"x": 215, "y": 358}}}}' \
    >"$farm/starfall.tiled-session"
  HOME=$scratch XDG_CONFIG_HOME=$scratch/config XDG_RUNTIME_DIR=$scratch QT_FONT_DPI=80 \
    tiled --new-instance "$farm/starfall.tiled-project" &
  editor=$!
  local window
  window=$(timeout 60 xdotool search --sync --onlyvisible --name farm.tmx)
  xdotool sleep 2 windowmove "$window" 0 0 windowsize "$window" 1280 800 windowfocus "$window" sleep 2
  click 200 25  # Close the project panel.
  click 919 762 # Show the terrain sets, and give their list more room.
  xdotool mousemove 1080 578 mousedown 1 mousemove 1080 610 mousemove 1080 641 mouseup 1
}

click() {
  xdotool mousemove "$1" "$2" sleep 0.2 click 1 sleep 0.7
}

choose_layer() {
  local -A rows=([Trees]=183 [Fence]=251 [Water]=302 [Paths]=336)
  click 1000 "${rows[$1]}"
}

choose_terrain() {
  local -A turns=([Fence]=1 [Path]=4 [Water]=8) rows=([Fence]=530 [Path]=466 [Water]=535)
  xdotool mousemove 1100 500 click --repeat 20 --delay 20 4 click --repeat "${turns[$1]}" 5
  click 1100 "${rows[$1]}"
  click 1100 658
  click 249 55 # The terrain brush.
}

# Takes a place on the map in tenths of a tile.
point_at() {
  xdotool mousemove $((226 + $1 * 211 / 100)) $((190 + $2 * 211 / 100)) sleep 0.15
}

drag() {
  point_at "$1" "$2"
  xdotool mousedown 1
  while shift 2 && [ $# -gt 0 ]; do point_at "$1" "$2"; done
  xdotool mouseup 1 sleep 0.3
}

hitboxes_on() {
  "$STARFALL" check "$2" --json | grep -o "\"layer\": *\"$1\"" | wc -l
}

save_picture() {
  convert "$1" +repage +dither -colors 200 -strip "PNG8:$images/first-level-$2.png"
}

photograph() {
  xdotool mousemove 540 740 sleep 1
  import -window root -crop 1280x800+0+0 "$scratch/screen.png"
  save_picture "$scratch/screen.png" "$1"
}

"$STARFALL" new "$farm" >/dev/null
open_tiled

choose_layer Paths
choose_terrain Path
drag 190 80 200 80 200 90 210 90 210 100 220 100 220 110 220 120 230 120
choose_layer Water
choose_terrain Water
drag 240 150 250 150 250 160 240 160 230 160 230 170 240 170 250 170
choose_layer Fence
choose_terrain Fence
drag 205 138 205 142 205 150 205 160 205 170 200 175 190 175 180 175
photograph terrain

choose_layer Trees
xdotool key s sleep 0.5
drag 245 80
xdotool key ctrl+c sleep 0.5
point_at 252 120
xdotool key ctrl+v sleep 0.5
drag 150 167
photograph objects
xdotool key ctrl+s sleep 2

for layer in Fence Trees Water; do
  if [ "$(hitboxes_on $layer "$farm/farm.tmx")" -le "$(hitboxes_on $layer maps/starter.tmx)" ]; then
    echo "Nothing was added to $layer: Tiled's layout is not the one that this script expects" >&2
    exit 1
  fi
done
"$STARFALL" check "$farm/farm.tmx"
"$STARFALL" shot "$farm/farm.tmx" -o "$scratch/shot.png" --area 128,128,1664,1152 --zoom 0.5
save_picture "$scratch/shot.png" result
"$STARFALL" shot "$farm/farm.tmx" -o "$scratch/shot.png" --area 896,608,896,576 --hitboxes
save_picture "$scratch/shot.png" hitboxes
