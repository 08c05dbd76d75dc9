//! One language's words: its list, its schedule of dailies, and what its scrambles must not spell.

use crate::error::{Error, Result};

/// The list of a language other than English, whose files are in a folder of `data/`.
#[derive(Eq)]
pub struct WordList {
    /// The language's tag, as in `&words=es`.
    pub name: &'static str,
    /// A line for each level: `id scramble:word`.
    pub levels: &'static str,
    /// A browser downloads these only when it needs them, and then calls [`WordList::supply`].
    #[cfg(not(target_arch = "wasm32"))]
    files: [&'static str; 3],
}

macro_rules! word_lists {
    ($($name:literal),*) => {
        [$(WordList {
            name: $name,
            levels: include_str!(concat!("../../data/", $name, "/levels.txt")),
            #[cfg(not(target_arch = "wasm32"))]
            files: [
                include_str!(concat!("../../data/", $name, "/words.txt")),
                include_str!(concat!("../../data/", $name, "/daily-words.txt")),
                include_str!(concat!("../../data/", $name, "/unsuitable-fragments.txt")),
            ],
        }),*]
    };
}

pub static WORD_LISTS: &[WordList] = &word_lists!["es", "fr", "de"];

thread_local! {
    static SUPPLIED: std::cell::RefCell<Vec<(&'static str, [&'static str; 3])>> = Default::default();
}

impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for WordList {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

impl WordList {
    /// The list for a tag such as `es` or `de-AT`. Any other language plays the English words.
    pub fn named(tag: &str) -> Option<&'static Self> {
        let language = crate::text::cut(tag, "-_").map_or(tag, |(language, _)| language);
        WORD_LISTS.iter().find(|list| list.name.eq_ignore_ascii_case(language))
    }

    /// Takes the words, the schedule and the unsuitable fragments, and keeps them for good.
    pub fn supply(&self, files: [String; 3]) {
        if self.files().is_none() {
            SUPPLIED.with_borrow_mut(|all| all.push((self.name, files.map(|text| &*text.leak()))));
        }
    }

    #[cfg(target_arch = "wasm32")]
    fn files(&self) -> Option<[&'static str; 3]> {
        SUPPLIED.with_borrow(|all| all.iter().find(|one| one.0 == self.name).map(|one| one.1))
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn files(&self) -> Option<[&'static str; 3]> {
        Some(self.files)
    }
}

/// The words to deal from. None has an anagram, so any of them can be hidden.
#[derive(Clone, Copy, Debug)]
pub struct Lexicon {
    /// The English words have none.
    pub list: Option<&'static WordList>,
    words: &'static str,
    /// One line a week, Monday first. Append only.
    schedule: &'static str,
    /// Days past the schedule reuse its first weeks, with new scrambles. This count stays as it is
    /// when weeks are appended, so that those days do not shift.
    reused_weeks: usize,
    unsuitable: &'static str,
}

impl Lexicon {
    pub const ENGLISH: Self = Self {
        list: None,
        words: include_str!("../../data/words.txt"),
        schedule: include_str!("../../data/daily-words.txt"),
        reused_weeks: 320,
        unsuitable: include_str!("../../data/unsuitable-fragments.txt"),
    };

    /// The words of a list, or the English words for `None`.
    pub fn of(list: Option<&'static WordList>) -> Result<Self> {
        let Some(own) = list else { return Ok(Self::ENGLISH) };
        let [words, schedule, unsuitable] = own.files().ok_or(Error::WordListMissing)?;
        Ok(Self { list, words, schedule, reused_weeks: 130, unsuitable })
    }

    /// Every lexicon whose files have been loaded.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::ENGLISH].into_iter().chain(WORD_LISTS.iter().flat_map(|list| Self::of(Some(list))))
    }

    /// Every word, shortest first. Each of its letters is one character.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.words.lines()
    }

    pub fn of_length(self, length: usize) -> Result<Vec<&'static str>> {
        let words: Vec<_> = self.words().filter(|word| word.chars().count() == length).collect();
        if words.is_empty() { Err(Error::ListedLength) } else { Ok(words) }
    }

    pub fn contains(self, word: &str) -> bool {
        self.words().any(|listed| listed == word)
    }

    /// The daily word, so many days after the first.
    pub fn scheduled(self, days_before: usize) -> Option<&'static str> {
        let word = |index| self.schedule.split_ascii_whitespace().nth(index);
        word(days_before).or_else(|| word(days_before % (7 * self.reused_weeks)))
    }

    /// Whether a row of letters spells nothing that is unfit for a classroom.
    pub fn is_suitable(self, row: &str) -> bool {
        !self.unsuitable.split_ascii_whitespace().any(|part| row.contains(part))
    }
}
