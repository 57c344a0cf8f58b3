//! Tests that need the reference data show as ignored without it.

fn main() {
    println!("cargo::rerun-if-env-changed=SUREFOOT_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(corpus, screenshots)");
    if let Some(corpus) = std::env::var_os("SUREFOOT_CORPUS").filter(|path| !path.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
        // Not every copy of the data has them.
        if std::path::Path::new(&corpus).join("screenshots").exists() {
            println!("cargo::rustc-cfg=screenshots");
        }
    }
}
