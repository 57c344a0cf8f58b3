# shellcheck shell=bash
# What the scripts share. They source it from the project's root. It must suit macOS's bash 3.2 too.

# shellcheck disable=SC2034
cache=${XDG_CACHE_HOME:-$HOME/.cache}/surefoot

fail() {
    echo "$*" >&2
    exit 1
}

target_folder() {
    cargo metadata --format-version 1 --no-deps | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}

project_version() { sed -n '/^\[workspace.package]/,/^$/s/^version = "\(.*\)"/\1/p' Cargo.toml; }

is_installed() {
    [[ $(dpkg-query --show --showformat '${Status}\n' "$1" "$1t64" 2>/dev/null) == *" installed"* ]]
}

# Installs those of these Debian packages that are missing. Other systems are only told.
need() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's versions of: $*" >&2
        return
    fi
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing missing packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    for package in "${!missing[@]}"; do
        # Newer releases renamed some libraries.
        if apt-cache show "${missing[package]}t64" >/dev/null 2>&1; then
            missing[package]+=t64
        fi
    done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
