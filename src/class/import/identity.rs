//! Whose a row is: a name, and any emails and ids.

use super::cell::read_name;
use super::columns::{FIRST_NAMES, SURNAMES, mentions};
use super::content::is_unanswered;
use super::files::Owner;
use super::layout::Layout;
use super::sheet::Sheet;
use super::table;
use crate::text::{items, unwrap};
use crate::words::{split_letters, without_accents};

/// What systems write where a pupil has no id.
const NO_ID: [&str; 6] = ["0", "n/a", "na", "none", "null", "anonymous"];

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    /// As it is shown.
    pub name: String,
    /// The name in lower case, from the first name on, so "Ruiz, Ana" gives `ana` and `ruiz`.
    pub words: Vec<String>,
    /// The same without their accents.
    pub plain_words: Vec<String>,
    /// It is unknown which part is the first name when the headings of the parts are not known.
    has_known_order: bool,
    pub emails: Vec<String>,
    /// Each with its column, since two columns may number the pupils in different ways.
    pub ids: Vec<(usize, String)>,
}

impl Identity {
    pub fn read<'a>(sheet: &Sheet, layout: &Layout, cell: impl Fn(usize) -> &'a str) -> Self {
        let filled = |columns: &[usize]| -> Vec<_> {
            columns.iter().copied().filter(|&column| !is_unanswered(cell(column))).collect()
        };
        let mut parts = filled(&layout.names);
        if parts.is_empty() {
            parts = filled(&layout.spare_names);
        }
        let join = |parts: &[usize]| {
            read_name(&parts.iter().map(|&part| cell(part).trim()).collect::<Vec<_>>().join(" "))
        };
        let name = join(&parts);
        let order = |&column: &usize| order_in_name(sheet.heading(column));
        let has_known_order = parts.len() < 2 || parts.iter().any(|part| order(part) != 1);
        parts.sort_by_key(order);
        let words =
            words_of(&if parts.len() == 1 { first_name_first(&name) } else { join(&parts) });

        let with_emails = layout.emails.iter().map(|&column| cell(column)).chain([&*name]);
        let mut emails: Vec<_> = with_emails.flat_map(emails_in).collect();
        emails.sort_unstable();
        emails.dedup();
        // Brightspace puts a `#` before each id.
        let id = |column| (column, read_name(cell(column)).trim_start_matches('#').to_lowercase());
        let ids = filled(&layout.ids).into_iter().map(id);
        Self {
            plain_words: words.iter().map(|word| without_accents(word)).collect(),
            ids: ids.filter(|(_, id)| !id.contains('@') && !NO_ID.contains(&&**id)).collect(),
            name,
            words,
            has_known_order,
            emails,
        }
    }

    /// A pupil who is known by the name of a folder.
    pub fn of_owner(Owner { name, id }: &Owner) -> Self {
        let words = words_of(&first_name_first(name));
        Self {
            name: name.clone(),
            plain_words: words.iter().map(|word| without_accents(word)).collect(),
            words,
            has_known_order: true,
            emails: Vec::new(),
            ids: Vec::from_iter((!id.is_empty()).then(|| (0, id.to_lowercase()))),
        }
    }

    pub fn has_email_or_id(&self) -> bool {
        !self.emails.is_empty() || !self.ids.is_empty()
    }

    /// What to call the pupil: the name, or else an email or an id.
    pub fn label(&self) -> &str {
        let ids = self.ids.iter().map(|(_, id)| id);
        let mut labels = [&self.name].into_iter().chain(&self.emails).chain(ids);
        labels.find(|label| !label.is_empty()).map_or("", String::as_str)
    }

    /// Whether two rows with one email could be one pupil's, as those of twins could not.
    pub fn shares_first_name(&self, other: &Self) -> bool {
        let (own, its) = (&self.plain_words, &other.plain_words);
        let holds = |all: &[String], some: &[String]| some.iter().all(|word| all.contains(word));
        let are_ordered = self.has_known_order && other.has_known_order;
        (are_ordered && own.first() == its.first()) || holds(own, its) || holds(its, own)
    }
}

fn first_name_first(name: &str) -> String {
    let parts = name.split_once([',', '،']);
    parts.map_or(name.into(), |(surname, first_name)| format!("{first_name} {surname}"))
}

fn words_of(name: &str) -> Vec<String> {
    let lower = split_letters(name).concat();
    let words = items(&lower).filter(|word| !word.contains('@')).map(unwrap);
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Sorts a first name before any other part, and a surname after.
fn order_in_name(heading: &str) -> u8 {
    match table::heading(heading) {
        heading if mentions(&heading, FIRST_NAMES) => 0,
        heading if mentions(&heading, SURNAMES) => 2,
        _ => 1,
    }
}

fn emails_in(cell: &str) -> impl Iterator<Item = String> {
    let words = cell.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '<' | ':'));
    let is_email = |word: &&str| word.split_once('@').is_some_and(|(user, _)| !user.is_empty());
    words.map(unwrap).filter(is_email).map(|email| read_name(email).to_lowercase())
}
