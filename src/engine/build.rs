//! Tests that need the reference data show as ignored without it.

fn main() {
    println!("cargo::rerun-if-env-changed=SUREFOOT_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    if std::env::var_os("SUREFOOT_CORPUS").is_some_and(|path| !path.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
}
