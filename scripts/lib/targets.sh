# shellcheck shell=bash
# Makes `cargo --target` work for other systems. Source it after common.sh.

windows=x86_64-pc-windows-gnu

# Compiles Rust's standard library for a target, from conda-forge's copy of its source.
# usage: build_standard_library TARGET VERSION SYSROOT
build_standard_library() (
    local target=$1 work=$3.part part
    local source=$work/source/lib/rustlib/src/rust/library libraries=$work/done/lib/rustlib/$target/lib
    local options=(--release --target "$target" --features 'backtrace,panic-unwind'
        --manifest-path "$source/sysroot/Cargo.toml" --target-dir "$work/target")
    rm -rf "$work"
    mkdir -p "$libraries"
    micromamba create --quiet --yes --no-deps --prefix "$work/source" --channel conda-forge "rust-src=$2"
    # The library is written in unstable Rust, and link-time optimisation needs its bitcode.
    export RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zforce-unstable-if-unmarked -Cembed-bitcode=yes'
    if [[ $target == "$windows" ]]; then
        cargo build "${options[@]}"
        cp "$work/target/$target/release/deps"/*.rlib "$libraries"
        for part in rsbegin rsend; do
            rustc --target "$target" --emit obj -o "$libraries/$part.o" "$source/rtstartup/$part.rs"
        done
    else
        # Nothing is linked for the other targets, so the types are enough.
        cargo check "${options[@]}"
    fi
    cp "$work/target/$target/release/deps"/*.rmeta "$libraries"
    # Last, so that an interrupted build is not taken for a whole one.
    mv "$work/done" "$3"
    rm -rf "$work"
)

# Gets the standard library for a target, if it is missing, and has Cargo use it.
prepare_target() {
    local target=$1 version sysroot
    [[ ! -d $(rustc --print target-libdir --target "$target") ]] || return 0
    version=$(rustc --version | cut -d' ' -f2)
    sysroot=${cache:?}/std-$target-$version
    if [[ ! -d $sysroot/lib/rustlib/$target ]]; then
        # rustup is the usual way, but cannot reach its server from every machine.
        if ! command -v micromamba >/dev/null; then
            rustup target add "$target" >&2
            return
        elif [[ $target == *-msvc ]]; then
            micromamba create --quiet --yes --no-deps --prefix "$sysroot" --channel conda-forge "rust-std-$target=$version" >&2
        else
            # conda-forge has no build of these for our version of Rust.
            build_standard_library "$target" "$version" "$sysroot" >&2
        fi
    fi
    export "CARGO_TARGET_$(tr 'a-z-' 'A-Z_' <<<"$target")_RUSTFLAGS=--sysroot $sysroot"
}

prepare_windows_target() {
    need gcc libc6-dev gcc-mingw-w64-x86-64-win32
    prepare_target $windows
}
