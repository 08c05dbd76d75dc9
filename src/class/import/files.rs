//! Answers that come as files, each named after its pupil or in a folder that is.

use super::cell::read_name;
use super::sheet::{Form, Sheet};
use crate::spreadsheet::to_csv;
use crate::text::whole_number;

/// The number in a Moodle download is not the ID number of its gradebook, and must not be matched
/// with that. Moodle's grading worksheet puts this before it.
const MOODLE_PREFIX: &str = "Participant ";

/// Whose a file or a folder is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Owner {
    pub name: String,
    /// It is empty if the name has none.
    pub id: String,
}

impl Owner {
    /// Reads Moodle's `Ana Ruiz_123_assignsubmission_file_` and Canvas's `ruizana_123_456_Game.java`.
    /// Any other name is the pupil's own.
    pub fn of(name: &str) -> Self {
        Self::of_download(name).unwrap_or_else(|| Self { name: read_name(name), id: String::new() })
    }

    /// The id as it stood in the name.
    pub fn number(&self) -> &str {
        self.id.trim_start_matches(MOODLE_PREFIX)
    }

    fn of_download(name: &str) -> Option<Self> {
        let parts: Vec<_> = name.split('_').collect();
        let is_number = |index: usize| parts.get(index).copied().and_then(whole_number).is_some();
        let is_moodle = |index: usize| parts.get(index + 1) == Some(&"assignsubmission");
        let at =
            (1..parts.len()).find(|&at| is_number(at) && (is_moodle(at) || is_number(at + 1)))?;
        let words = parts[..at].strip_suffix(&["LATE"]).or(parts[..at].strip_suffix(&["late"]));
        let prefix = if is_moodle(at) { MOODLE_PREFIX } else { "" };
        let name = read_name(&words.unwrap_or(&parts[..at]).join(" "));
        Some(Self { name, id: format!("{prefix}{}", parts[at]) })
    }

    /// The owner of a path inside the folder that was opened, or of a file's bare name.
    fn of_path(path: &str) -> Self {
        let (folders, file) = path.rsplit_once('/').unwrap_or(("", path));
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let own_folder = folders.split('/').nth(1);
        path.split('/')
            .find_map(Self::of_download)
            .unwrap_or_else(|| Self::of(own_folder.unwrap_or(stem)))
    }
}

/// Files, each a path and its text, as one table of answers. A lone file that is a table stays as
/// it is. `puzzle` is the puzzle that they all answer, if that is known.
pub fn as_table(files: &[(String, String)], puzzle: &str) -> String {
    let is_one_answer =
        |text| Sheet::of_answers(text, &[]).is_ok_and(|sheet| sheet.form == Form::OneAnswer);
    if let [(_, text)] = files
        && !is_one_answer(text)
    {
        return text.clone();
    }
    let row = |(path, text): &(String, String)| {
        let Owner { name, id } = Owner::of_path(path);
        vec![name, id, puzzle.into(), text.clone()]
    };
    let header = ["name", "id", "puzzle", "answer"].map(String::from).into();
    to_csv([header].into_iter().chain(files.iter().map(row)))
}
