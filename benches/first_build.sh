#!/usr/bin/env bash
# Times first builds and rebuilds, in fresh clones of release 1 and of the last commit.
set -euo pipefail
cd "$(dirname "$0")/.."

RELEASE_1=9ad9e99
TIMEFORMAT='%U %S'
# The builds must be those that a newcomer gets.
unset CARGO_INCREMENTAL CARGO_TARGET_DIR RUSTFLAGS

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

clone() {
    git clone --quiet . "$scratch/$1"
    git -C "$scratch/$1" checkout --quiet "$2"
    cargo fetch --quiet --locked --manifest-path "$scratch/$1/Cargo.toml"
}

# The processor seconds of a cargo command in one clone.
seconds() {
    cd "$scratch/$1"
    { time cargo --quiet "${@:2}" 2>&3; } 3>&2 2>&1 | awk '{ print $1 + $2 }'
}

row() {
    local theirs ours
    theirs=$(seconds theirs "${@:2}")
    ours=$(seconds ours "${@:2}")
    awk -v name="$1" -v theirs="$theirs" -v ours="$ours" \
        'BEGIN { printf "| %s | %.0f | %.0f | %.2f |\n", name, theirs, ours, ours / theirs }'
}

# Both have this rule, as a constant.
change_a_rule() {
    grep -rlZ 'const AXE_REACH' "$scratch"/{theirs,ours}/src |
        xargs -0 sed -i 's/const AXE_REACH: f32 = /&1.0 + /'
}

clone theirs "$RELEASE_1"
clone ours "$(git rev-parse HEAD)"
echo "| Processor seconds | Release 1 | This commit | Ratio |"
echo "|---|--:|--:|--:|"
for command in "build" "test --no-run"; do
    read -ra words <<<"$command"
    rm -rf "$scratch"/{theirs,ours}/target
    row "\`cargo $command\`, the first time" "${words[@]}"
    change_a_rule
    row "Again, after a one-line change to a rule" "${words[@]}"
done
