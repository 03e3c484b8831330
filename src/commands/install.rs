//! `completions` and `man`: the files that an installation may want beside the binary.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::cli::Cli;
use super::emit;
use crate::exit::Exit;

pub fn completions(shell: Shell) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridjudge", &mut script);
    emit(&script)
}

/// One page, with a section for each command.
pub fn man() -> Result<Exit> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let main = Man::new(cli.clone());
    let mut page = Vec::new();
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_description_section(&mut page)?;
    main.render_extra_section(&mut page)?;
    for command in cli.get_subcommands() {
        let man = Man::new(command.clone());
        let mut part = Vec::new();
        man.render_description_section(&mut part)?;
        man.render_synopsis_section(&mut part)?;
        man.render_options_section(&mut part)?;
        man.render_extra_section(&mut part)?;
        page.extend(format!(".SH \"GRIDJUDGE {}\"\n", command.get_name().to_uppercase()).bytes());
        page.extend(String::from_utf8_lossy(&part).replace("\n.SH ", "\n.SS ").bytes());
    }
    // clap_mangen puts the examples under the heading EXTRA.
    let page = String::from_utf8_lossy(&page)
        .replace(".SH EXTRA\n", ".SH EXAMPLES\n")
        .replace(".SS EXTRA\n", ".PP\n");
    emit(page.as_bytes())
}
