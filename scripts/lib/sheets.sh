# shellcheck shell=bash disable=SC2154
# Draws every window on contact sheets: SKIN-LANGUAGE-windows.png, -menus.png and -boards.png, with
# the single pictures in folders beside them. scripts/screenshots sources this.

source scripts/lib/desktop.sh

# A window's name, the keys that open it from the main window, and the keys to each further page.
windows='
statistics | F4     | ctrl+Next | ctrl+Next | ctrl+Next
viewer     | F7     | 2 End | 3 | 4
path       | F8     | Return | Return Return n | Escape l
puzzles    | ctrl+p | 2 | 3 | 4
analysis   | F12
daily      | F9
scores     | F5
players    | F6
help       | F1
settings   | ctrl+comma | ctrl+Next | ctrl+Next | ctrl+Next | ctrl+Next | ctrl+Next | ctrl+Next | ctrl+Next
custom     | 4
panel      | ctrl+j
code       | ctrl+v
open       | ctrl+o
import     | ctrl+i
backup     | ctrl+u
about      | F10 Left Down End Return
'

# The main window is drawn fresh, with a hint, lost and won on each board, at a zoom and from a seed.
boards='
2x2/1    1   1
9x9/10   1.5 3
30x16/99 1.5 12
'

all_skins() { basename -s .json ui/skins/*.json; }

all_languages() {
    echo en
    basename -a ui/lang/*/
}

count_games() { "$surefoot" history --json --data-dir "$1" | wc -l; }

# Plays Beginner games that count, by asking `solve` about screenshots. Every third is lost.
prepare_history() {
    local games moves
    mkdir "$work/history"
    jq -n '{version: 1, language: "en", mute: true, win_dialog: false, verdict: false}' \
        >"$work/history/settings.json"
    for games in {0..7}; do
        deal "$work/history" 9x9/10 1 --player Player
        click <<<'4 4'
        for ((moves = 0; $(count_games "$work/history") == games; moves++)); do
            ((moves < 81)) || fail "A game for the history did not end."
            import -silent -window "$main" -crop "144x144+$left+$top" +repage "$work/board.png"
            # A board that has just ended may be no position, and is soon in the history.
            "$surefoot" solve --json --best --mines 10 "$work/board.png" >"$work/solved" 2>/dev/null || continue
            jq -r --argjson games "$games" '
                if $games % 3 == 1 and .mines != [] then .mines[0] else (.safe[], .best // empty) end
                | join(" ")' "$work/solved" | click
        done
        stop
    done
}

# Makes `data` a new copy of the history, in the present skin and language.
new_data() {
    data=$work/data
    rm -rf "$data"
    cp -r "$work/history" "$data"
    jq --arg skin "$skin" --arg language "$language" \
        '. + {$skin, $language, win_dialog: true, verdict: true, warned_of_help: true, position: [300, 40]}' \
        "$work/history/settings.json" >"$data/settings.json"
}

# shoot SHEET NAME: takes all that is on the screen, which is otherwise white.
# shoot SHEET NAME WINDOW: takes that window with its title bar.
shoot() {
    local file
    printf -v file '%s/%s-%s-%s/%03d-%s.png' "$sheets" "$skin" "$language" "$1" $((++shots)) "${2//\//-}"
    if (($# == 2)); then
        convert "xwd:$work/Xvfb_screen0" -bordercolor white -border 1 -trim +repage -quality 11 "$file"
    else
        import -silent -frame -window "$3" +repage -quality 11 "$file"
    fi
}

draw_windows() {
    local row keys page
    new_data
    launch "$data"
    while IFS='|' read -ra row; do
        for ((page = 1; page < ${#row[@]}; page++)); do
            read -ra keys <<<"${row[page]}"
            xdotool key "${keys[@]}"
            await "the window ${row[0]// /}" has_new_focus "$main"
            settle
            shoot windows "${row[0]// /}-$page" "$window"
        done
        ((${#row[@]})) || continue
        xdotool key Escape
        # On a page of the path, the first Escape leads to its map.
        if [[ ${row[0]} == path* ]]; then
            settle
            xdotool key Escape
        fi
        await "the window ${row[0]// /} to close" has_focus "$main"
    done <<<"$windows"
    stop
    "$surefoot" --data-dir "$data" ./missing.avf </dev/null &>/dev/null || true
    await "the refusal" find_only_window
    xdotool windowactivate --sync "$window"
    settle
    shoot windows refusal "$window"
    xdotool key Escape
    await "the refusal to close" is_gone "$window"
}

# Lists in `menus` the keys that open each menu and submenu, by trying every entry once.
find_menus() {
    local title=(F10) keys titles first
    new_data
    launch "$data"
    titles=$(sed -n '/menu == MenuId.bar/,/];/p' ui/menus.slint | grep -c submenu:)
    while ((titles--)); do
        keys=("${title[@]}" Down)
        menus+=("${keys[*]}")
        press "${keys[@]}"
        first=$(screen_sum)
        for _ in {1..40}; do
            press Right
            if has_windows 3; then menus+=("${keys[*]} Right"); fi
            keys+=(Down)
            press F10 "${keys[@]}"
            [[ $(screen_sum) != "$first" ]] || break
        done
        press F10
        title+=(Right)
    done
    stop
}

draw_menus() {
    local menu keys
    new_data
    launch "$data"
    for menu in "${menus[@]}"; do
        read -ra keys <<<"$menu"
        press "${keys[@]}"
        shoot menus menu
        xdotool key F10
    done
    stop
}

# cells BOARD SEED FILTER: the cells that a jq filter picks, each with `mine` and `zero`.
cells() {
    "$surefoot" generate --json --seed "$2" --start 0,0 --board "$1" | jq -r '
        def near($cells): . as $it | any($cells[]; (.x - $it.x | fabs) < 2 and (.y - $it.y | fabs) < 2);
        [.rows | to_entries[] | .key as $y | .value / "" | to_entries[] | {x: .key, $y, mine: (.value == "*")}]
        | map(select(.mine)) as $mines | map(.zero = (near($mines) | not)) | map(select(.zero)) as $zeros
        | '"$3"' | "\(.x) \(.y)"'
}

# Clicks the cells in a file, and tells whether that ended the game. A busy desktop can lose a click.
finish() {
    click <"$1"
    (($(count_games "$data") > $(count_games "$work/history")))
}

draw_boards() {
    local board zoom seed list
    while read -r board zoom seed; do
        [[ -n $board ]] || continue
        list=$work/${board//\//-}
        if [[ ! -e $list.win ]]; then
            cells "$board" "$seed" 'first(.[] | select(.mine))' >"$list.loss"
            # shellcheck disable=SC2016
            cells "$board" "$seed" '.[0], $zeros[], (.[1:][] | select(.mine or near($zeros) | not))' >"$list.win"
        fi
        new_data
        deal "$data" "$board" "$zoom" --seed "$seed"
        shoot boards "$board-fresh"
        click <<<'0 0'
        press h
        shoot boards "$board-hint"
        click <"$list.loss"
        shoot boards "$board-lost"
        stop
        new_data
        deal "$data" "$board" "$zoom" --seed "$seed"
        await "a win on $board" finish "$list.win"
        shoot boards "$board-won"
        stop
    done <<<"$boards"
    # A seeded game is practice. This one counts, and its first click wins it.
    new_data
    deal "$data" 9x9/80 1.5
    click <<<'4 4'
    shoot boards record
    stop
}

# join_sheet SHEET COLUMNS
join_sheet() {
    local folder=$sheets/$skin-$language-$1 paper='#B8BEC8'
    convert "$folder"/*.png -background "$paper" -gravity northwest -splice 0x20 \
        -font DejaVu-Sans -pointsize 14 -annotate +0+0 %t -bordercolor "$paper" -border 8 miff:- |
        montage - -background "$paper" -gravity northwest -geometry +0+0 -tile "$2x" -quality 11 "$folder.png"
    echo "$folder.png"
}

((${#skins[@]})) || mapfile -t skins < <(all_skins)
((${#languages[@]})) || mapfile -t languages < <(all_languages)
for skin in "${skins[@]}"; do
    grep -qxF "$skin" <<<"$(all_skins)" || fail "The skins are: $(all_skins | xargs)"
done
for language in "${languages[@]}"; do
    grep -qxF "$language" <<<"$(all_languages)" || fail "The languages are: $(all_languages | xargs)"
done

start_desktop
prepare_history
menus=()
find_menus
for skin in "${skins[@]}"; do
    for language in "${languages[@]}"; do
        shots=0
        mkdir -p "$sheets/$skin-$language"-{windows,menus,boards}
        rm -f "$sheets/$skin-$language"-{windows,menus,boards}/[0-9][0-9][0-9]-*.png
        draw_windows
        draw_menus
        draw_boards
        join_sheet windows 3
        join_sheet menus 5
        join_sheet boards 4
    done
done
