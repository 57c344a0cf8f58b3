# shellcheck shell=bash
# A private Wine on a private screen, both gone when the script ends. Source it after common.sh.

# Without its preloader, which Debian omits, Wine fails to start one process in a few thousand: the
# kernel has put the heap on an address that Windows reserves. So nothing here is placed at random.
ADDR_NO_RANDOMIZE=0x40000
((0x$(</proc/self/personality) & ADDR_NO_RANDOMIZE)) || exec setarch --addr-no-randomize "scripts/${0##*/}" "$@"

# Waits until a command succeeds. The first argument says what for.
await() {
    local what=$1 deadline=$((SECONDS + 120))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "Waited in vain for $what."
        sleep 0.1
    done
}

# Keeps a picture of the screen, if SUREFOOT_PICTURES names a folder for it.
picture() {
    [[ -z ${SUREFOOT_PICTURES:-} ]] || import -window root "$SUREFOOT_PICTURES/$1.png"
}

stop_wine() {
    (($? == 0)) || picture failure || true
    wineserver --kill || true
    wineserver --wait
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$work"
}

# Sets `work` to a scratch folder.
start_wine() {
    need wine wine64 fonts-wine fonts-dejavu-core libfontconfig1 libxcursor1 libxi6 \
        xvfb openbox xdotool imagemagick gcc-mingw-w64-x86-64-win32
    work=$(mktemp -d) started=()
    # No offer to download Mono and Gecko, and no entries in the real desktop's menu.
    export WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe='
    export WINEPREFIX=$work/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    unset WAYLAND_DISPLAY
    trap stop_wine EXIT

    Xvfb -displayfd 1 -nolisten tcp -noreset -dpi 96 -screen 0 1024x768x24 >"$work/display" &
    started+=($!)
    await "the X server" test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
    openbox --config-file tests/desktop/openbox.xml --startup "touch $work/managed" >/dev/null 2>&1 &
    started+=($!)
    await "the window manager" test -e "$work/managed"

    mkdir "$WINEPREFIX"
    wineserver --persistent
    # Wine's services outlive this command, and would hold a pipe open.
    wineboot --init >/dev/null 2>&1
    winecfg -v win10
    # A crash must end the program, not wait in a dialog.
    wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null

    # Rust takes random bytes from a library that Wine 8 lacks. This one forwards to its forerunner.
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    if [[ ! -e $library ]]; then
        printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/forward.def"
        x86_64-w64-mingw32-gcc -shared -nostdlib -Wl,--entry=0 -o "$library" "$work/forward.def"
    fi
    # With no window open, each start of the program would wait for a new desktop.
    wine start /min notepad >/dev/null 2>&1
}
