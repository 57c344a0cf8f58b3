# shellcheck shell=bash
# Which glibc a program needs, and Debian 11's libraries to link it against and to run it on.
# Source it after common.sh.

oldest_glibc=2.31
debian_11=${cache:?}/debian-11

# Prints the oldest glibc that can start a program.
glibc_needed() {
    # Packed relocations came in 2.36. No symbol tells of them, so dpkg-shlibdeps misses them.
    LC_ALL=C readelf --wide --dynamic --version-info "$1" |
        sed -nE 's/.*Name: GLIBC_([0-9.]+) .*/\1/p; s/.*(\(RELR\)|GLIBC_ABI_DT_RELR).*/2.36/p' |
        sort --version-sort | tail -n 1
}

require_oldest_glibc() {
    local needed
    needed=$(glibc_needed "$1")
    printf '%s\n' "$needed" $oldest_glibc | sort --version-sort --check=quiet ||
        fail "$1 needs glibc $needed, so it would not start on $oldest_glibc."
}

# Unpacks the packages into `debian_11`. That runs none of their scripts, and needs no privileges.
prepare_debian_11() {
    [[ ! -d $debian_11 ]] || return 0
    need mmdebstrap debian-archive-keyring
    local part=$debian_11.part link
    local packages=(
        libc6-dev libgcc-s1 libasound2 libfontconfig1 libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6
        libxkbcommon0 libxkbcommon-x11-0
    )
    rm -rf "$part"
    mkdir -p "$cache"
    mmdebstrap --quiet --mode=chrootless --variant=extract --architectures=amd64 --include="${packages[*]}" \
        --keyring=/usr/share/keyrings/debian-archive-keyring.gpg bullseye "$part" \
        "deb ${SUREFOOT_DEBIAN_MIRROR:-http://deb.debian.org/debian} bullseye main" >&2 ||
        fail "Debian 11 was not fetched. If it has moved to Debian's archive, set SUREFOOT_DEBIAN_MIRROR."
    # An absolute link would lead to this system's own library.
    find "$part"/{lib,lib64,usr/lib} -lname '/*' | while read -r link; do
        ln --symbolic --force --no-dereference --relative "$part$(readlink "$link")" "$link"
    done
    # Last, so that an interrupted download is not taken for a whole one.
    mv "$part" "$debian_11"
}

# Has the builds that follow link the program against those libraries. build.rs reads the variable.
link_for_debian_11() {
    prepare_debian_11
    export SUREFOOT_SYSROOT=$debian_11
}
