//! Doing a job, on whatever thread.

use std::path::{Path, PathBuf};

use super::banner::Banner;
use super::event::{Job, Reply};
use super::{browsing, clipboard};
use crate::output;
use crate::text::{Explain, Lang, measure};

/// Paths start at `folder`, and results are saved there.
pub fn perform(job: Job, folder: &Path) -> Reply {
    let saved = match job {
        Job::Open(path, opening) => return browsing::open(folder, &path, opening),
        Job::Copy(text) => Ok(Banner::notice(&clipboard::copy(&text))),
        Job::Export(subject, format, lang) => output::write_new(&subject, format, folder, lang)
            .map(|path| {
                let path = in_full(path);
                let caveat = format.caveat(&subject, lang);
                Banner::notice(&|lang: Lang| match &caveat {
                    Some(caveat) => format!("{} {}", caveat.explain(lang), lang.file_saved(&path)),
                    None => lang.file_saved(&path),
                })
            }),
        Job::ExportNotes(draw, lang) => output::write_new_notes(&draw, folder, lang).map(|path| {
            let path = in_full(path);
            Banner::notice(&|lang: Lang| lang.notes_saved_in(&path))
        }),
    };
    Reply::Told(saved.unwrap_or_else(|error| Banner::error(&error)))
}

fn in_full(path: PathBuf) -> String {
    measure::path(&std::path::absolute(&path).unwrap_or(path))
}
