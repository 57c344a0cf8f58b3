fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Tests that need the reference data show as ignored without it.
    println!("cargo::rerun-if-env-changed=SUREFOOT_CORPUS");
    println!("cargo::rustc-check-cfg=cfg(corpus, fuzzing)");
    if std::env::var_os("SUREFOOT_CORPUS").is_some_and(|path| !path.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }

    #[cfg(feature = "gui")]
    slint_build::compile_with_config(
        "ui/surefoot.slint",
        slint_build::CompilerConfiguration::new()
            .with_style("fluent".into())
            .with_bundled_translations("ui/lang")
            .with_default_translation_context(slint_build::DefaultTranslationContext::None),
    )?;
    Ok(())
}
