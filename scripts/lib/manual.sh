# shellcheck shell=bash disable=SC2034,SC2154
# Remakes the pictures in docs/. scripts/screenshots sources this, and sets `surefoot` and `work`.

find_window() { timeout 60 xdotool search --sync --onlyvisible --name "$1"; }

# start SKIN BOARD SEED X Y: deals that game, puts its mines in `rows`, and opens its first cell.
start() {
    local data
    data=$(mktemp -d -p "$work")
    jq -n --arg skin "$1" '{version: 1, $skin, language: "en", mute: true, win_dialog: false}' \
        >"$data/settings.json"
    "$surefoot" generate --board "$2" --seed "$3" --start "$4,$5" --json >"$work/board"
    mapfile -t rows < <(jq -r '.rows[]' "$work/board")
    "$surefoot" --data-dir "$data" --board "$2" --seed "$3" --zoom 1.5 --player Player &
    game=$!
    window=$(find_window '^Surefoot')
    sleep 2
    xdotool windowfocus "$window"
    click "$4" "$5" 1
}

click() { xdotool mousemove --window "$window" $((30 + 24 * $1)) $((115 + 24 * $2)) click "$3"; }
is_mine() { [[ ${rows[$2]:$1:1} == '*' ]]; }
settle() { if is_mine "$1" "$2"; then click "$1" "$2" 3; else click "$1" "$2" 1; fi; }
press() { for key; do xdotool sleep 1 key "$key"; done; }

# shoot NAME WINDOW [OPTION...]: the options are ImageMagick's.
shoot() {
    sleep 2
    import -silent -window "$2" "$work/shot.png"
    convert "$work/shot.png" "${@:3}" +repage -strip +dither -colors 255 "PNG8:docs/$1.png"
}

# The README. tests/cli.rs reads this picture, so its size, zoom and game must stay.
start classic expert 3 4 4
for y in {0..15}; do
    for ((x = 0; x < 22 - (y - 6) * (y - 6) / 7; x++)); do settle "$x" "$y"; done
done
shoot screenshot "$window"
stop

# Playing: the Modern skin with a menu open. Menus are windows of their own, so this picture is cut
# from the whole screen, which is white.
start modern expert 8 22 8
for y in {0..15}; do
    for ((x = 12 + (y - 7) * (y - 7) / 6; x < 30; x++)); do settle "$x" "$y"; done
done
press alt+g
shoot playing root -bordercolor white -border 1 -trim
stop

# Learning: a mine that a 1-2-1 gave away, and the proof of that.
start classic intermediate 61 7 7
click 12 4 1
press h
shoot coach "$window"
stop

# Speed play: a win by the best plan, but for a needless flag now and then.
start classic intermediate 61 7 7
hex=$(jq -r '[16, 16, 0, 40] + [.rows | to_entries[] | .key as $y | .value | indices("*")[] | ., $y] | .[]' \
    "$work/board" | xargs printf '%02x ')
"$surefoot" analyze --clicks --json "$hex" | jq -r '.plan[] | join(" ")' >"$work/plan"
declare -A buttons=([open]=1 [chord]=2 [flag]=3)
spare=()
for y in {0..15}; do
    for x in {0..15}; do
        if is_mine "$x" "$y" && ! grep -qx "flag $x $y" "$work/plan"; then spare+=("$x $y"); fi
    done
done
moves=0
while read -r move x y; do
    if ((++moves % 6 == 0 && moves < ${#spare[@]} * 2)); then
        read -r spare_x spare_y <<<"${spare[moves / 2]}"
        click "$spare_x" "$spare_y" 3
    fi
    click "$x" "$y" "${buttons[$move]}"
    sleep 0.3
done <"$work/plan"
press F7
viewer=$(find_window '^Replay')
xdotool sleep 2 windowfocus "$viewer"
press 3
sleep 2
shoot speed "$viewer"
stop
