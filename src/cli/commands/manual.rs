//! `surefoot manual` and `surefoot completions`, both made from the arguments themselves.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

/// The synopsis is that of `--help`, since clap_mangen's own leaves out the options' values.
fn man(mut command: Command) -> Man {
    let usage = command.render_usage().to_string().replace("Usage:", "");
    Man::new(command.override_usage(usage))
}

/// Writes one page, with a section for each subcommand.
pub fn page(mut command: Command, out: &mut impl Write) -> io::Result<()> {
    command = command.disable_help_subcommand(true);
    command.build();
    let page = man(command.clone().about("the classic Minesweeper")).section("6");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    man(command.clone()).render_description_section(out)?;
    page.render_options_section(out)?;
    for subcommand in command.get_subcommands() {
        let (part, mut text) = (man(subcommand.clone()), Vec::new());
        part.render_synopsis_section(&mut text)?;
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        writeln!(out, ".SH \"SUREFOOT {}\"", subcommand.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&text).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    writeln!(
        out,
        ".SH FILES\n.I ~/.local/share/surefoot\nholds the settings and each player's encrypted games."
    )?;
    writeln!(
        out,
        ".SH \"SEE ALSO\"\nF1 in the game, and the manual in\n.IR /usr/share/doc/surefoot ."
    )
}

/// The real parsers take more than these words, so they list none.
fn with_suggestions(command: Command) -> Command {
    command.mut_subcommands(with_suggestions).mut_args(|arg| match arg.get_long() {
        Some("board") => arg.value_parser(["beginner", "intermediate", "expert"]),
        Some("grade") => arg.value_parser(["single", "pair", "chain", "count"]),
        _ => arg,
    })
}

pub fn completions(command: Command, shell: Shell, out: &mut impl Write) -> io::Result<()> {
    // The generator would panic if it wrote straight into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_suggestions(command), "surefoot", &mut script);
    out.write_all(&script)
}
