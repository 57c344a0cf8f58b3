//! The Rust that Slint makes of the markup. It is a crate of its own so that it is compiled once,
//! and not again with every change to the program.

slint::include_modules!();
