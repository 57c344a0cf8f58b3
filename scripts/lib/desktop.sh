# shellcheck shell=bash disable=SC2154
# Plays the program under a window manager, and waits only for what it can see. No window is found
# by its title, which is translated. scripts/screenshots sets `surefoot` and `work`.

# await WHAT COMMAND...: repeats a command until it succeeds.
await() {
    local deadline=$((SECONDS + 60))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "Gave up waiting for $1."
        sleep 0.02
    done
}

start_desktop() {
    # The pictures must not depend on the user's own desktop.
    export DBUS_SESSION_BUS_ADDRESS=unix:path=$work/no-bus XDG_CACHE_HOME=$work/cache
    openbox --config-file tests/desktop/openbox.xml --startup "touch $work/managed" &>/dev/null &
    await "the window manager" test -e "$work/managed"
}

screen_sum() { cksum <"$work/Xvfb_screen0"; }
focused() { xdotool getactivewindow 2>/dev/null; }
count_windows() { xdotool search --onlyvisible --pid "$game" | wc -l; }
has_windows() { (($(count_windows) >= $1)); }
has_focus() { [[ $(focused) == "$1" ]]; }
find_only_window() { window=$(xdotool search --onlyvisible --class surefoot); }
is_gone() { ! xdotool getwindowname "$1" &>/dev/null; }
has_new_focus() { window=$(focused) && [[ $window != "$1" ]]; }

# Waits until the program is idle and the screen stands still. What never does, such as a replay,
# is taken as it is after a while.
settle() {
    local before='' now still=0 deadline=$((SECONDS + 6))
    while ((still < 3 && SECONDS < deadline)); do
        sleep 0.025
        now=$(screen_sum)
        if [[ $now != "$before" ]] || grep -qs '^State:.R' /proc/"$game"/task/*/status; then
            still=0
        else
            ((++still))
        fi
        before=$now
    done
}

press() {
    xdotool key "$@"
    settle
}

# launch FOLDER OPTION...: starts the program on that data folder, and names its window `main`.
launch() {
    xdotool mousemove 0 0
    "$surefoot" --data-dir "$@" &
    game=$!
    await "the main window" has_windows 1
    main=$(xdotool search --onlyvisible --pid "$game" | sed -n 1p)
    xdotool windowactivate "$main"
    await "the keyboard" has_focus "$main"
    settle
}

# deal FOLDER BOARD ZOOM OPTION...: launches a game, and finds its grid for `click`.
deal() {
    local width
    launch "$1" --board "$2" --zoom "$3" "${@:4}"
    width=$(xdotool getwindowgeometry --shell "$main" | sed -n 's/^WIDTH=//p')
    cell=$(jq -n "16 * $3")
    left=$(((width - ${2%%x*} * cell) / 2))
    top=$((20 + (55 * cell + 8) / 16))
}

# Clicks the cells on standard input, each an X and a Y on a line.
click() {
    local x y steps=()
    while read -r x y; do
        steps+=(mousemove --window "$main" $((left + x * cell + cell / 2)) $((top + y * cell + cell / 2)))
        steps+=(mousedown 1 sleep 0.002 mouseup 1 sleep 0.002)
    done
    xdotool "${steps[@]}" mousemove 0 0
    settle
}
