# shellcheck shell=bash
# Makes `cargo --target $windows` work on Linux. Source it after common.sh.

windows=x86_64-pc-windows-gnu

# Compiles Rust's standard library for Windows into this sysroot, from conda-forge's copy of its source.
build_standard_library() (
    local work=$1.part part
    local source=$work/source/lib/rustlib/src/rust/library libraries=$work/done/lib/rustlib/$windows/lib
    rm -rf "$work"
    mkdir -p "$libraries"
    micromamba create --quiet --yes --no-deps --prefix "$work/source" --channel conda-forge "rust-src=$2"
    # The library is written in unstable Rust, and link-time optimisation needs its bitcode.
    export RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Zforce-unstable-if-unmarked -Cembed-bitcode=yes'
    cargo build --release --target $windows --features backtrace,panic-unwind \
        --manifest-path "$source/sysroot/Cargo.toml" --target-dir "$work/target"
    cp "$work/target/$windows/release/deps"/*.{rlib,rmeta} "$libraries"
    for part in rsbegin rsend; do
        rustc --target $windows --emit obj -o "$libraries/$part.o" "$source/rtstartup/$part.rs"
    done
    # Last, so that an interrupted build is not taken for a whole one.
    mv "$work/done" "$1"
    rm -rf "$work"
)

prepare_windows_target() {
    local version sysroot
    need gcc libc6-dev gcc-mingw-w64-x86-64-win32
    [[ ! -d $(rustc --print target-libdir --target $windows) ]] || return 0
    version=$(rustc --version | cut -d' ' -f2)
    sysroot=${cache:?}/std-$windows-$version
    if [[ ! -d $sysroot ]]; then
        # rustup is the usual way, but cannot reach its server from every machine.
        if ! command -v micromamba >/dev/null; then
            rustup target add $windows >&2
            return
        fi
        build_standard_library "$sysroot" "$version" >&2
    fi
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="--sysroot $sysroot"
}
