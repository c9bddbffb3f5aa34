//! What is generated from the grammar for other programs: completions and the man page.

use std::io;

use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::grammar::{self, HELP};
use super::help::{self, Detail};
use crate::text::Lang;

/// The generators panic on a failed write, so they write to memory.
pub fn completions(shell: Shell, lang: Lang) -> Vec<u8> {
    // Windows PowerShell reads a script by the code page, so its own stays ASCII.
    let mut grammar = grammar::dari(if shell == Shell::PowerShell { Lang::English } else { lang });
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar, "dari", &mut script);
    script.retain(|byte| shell != Shell::PowerShell || byte.is_ascii());
    script
}

/// One page for all subcommands, since one file is easier to install than a dozen.
pub fn man_page(lang: Lang) -> io::Result<Vec<u8>> {
    let mut grammar = help::grammar(Detail::All, lang);
    let mut page = Vec::new();
    grammar.build();
    // The stock list of subcommands would point to a page for each.
    let top = Man::new(grammar.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    section("DESCRIPTION", [lang.man_description(), lang.man_keys()]).to_writer(&mut page)?;
    top.render_options_section(&mut page)?;
    for command in grammar
        .get_subcommands()
        .flat_map(|command| [command].into_iter().chain(command.get_subcommands()))
        .filter(|command| command.get_name() != HELP)
    {
        let name = command.get_bin_name().unwrap_or_default();
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        let mut options = Vec::new();
        Man::new(
            command.clone().mut_args(|arg| if arg.is_global_set() { arg.hide(true) } else { arg }),
        )
        .render_options_section(&mut options)?;
        let options =
            String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "").replace(".SH ", ".SS ");
        page.extend(format!(".SH \"{}\"\n{about}\n{options}", name.to_uppercase()).into_bytes());
    }
    section("EXAMPLES", help::all_examples(lang)).to_writer(&mut page)?;
    section("EXIT STATUS", [lang.man_exit_status()]).to_writer(&mut page)?;
    section("ENVIRONMENT", [lang.man_language(), lang.man_colours()]).to_writer(&mut page)?;
    section("FILES", [lang.man_files()]).to_writer(&mut page)?;
    Ok(page)
}

fn section(heading: &str, paragraphs: impl IntoIterator<Item = impl Into<String>>) -> Roff {
    let mut section = Roff::new();
    section.control("SH", [heading]);
    for paragraph in paragraphs {
        section.control("PP", []).text([roman(paragraph)]);
    }
    section
}
