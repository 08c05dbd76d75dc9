//! Which column of a table is which, by its heading.

use super::cell::find_link;

/// What a column may hold.
pub struct Column {
    /// The words that may head it, best first.
    pub words: &'static [&'static str],
    /// A heading with one of these is about something else: "Class name", "Answer key".
    unless: &'static [&'static str],
}

pub const NAME: Column = Column {
    words: &["name", "names", "pupil", "student"],
    unless: &["class", "group", "school", "teacher", "file", "user", "id", "email"],
};
pub const PUZZLE: Column = Column {
    words: &["puzzle", "puzzles", "board", "scramble"],
    unless: &["id", "number", "size", "par"],
};
pub const ANSWER: Column = Column {
    words: &["answer", "answers", "replay", "moves", "solution", "link", "response"],
    unless: &["correct", "key", "model", "expected", "explain", "why", "many", "count", "id"],
};

impl Column {
    /// The indices of the columns that may be this one, in groups of equal claim, best first. A
    /// word alone comes before the same word among others, as in "Your answer".
    pub fn candidates(&self, headings: &[String]) -> Vec<Vec<usize>> {
        let matching = |is_match: &dyn Fn(&str) -> bool| {
            (0..headings.len()).filter(|&index| is_match(&headings[index])).collect::<Vec<_>>()
        };
        let headed_by = |word: &&str| {
            let among_others = |heading: &str| {
                heading != *word && mentions(heading, &[word]) && !mentions(heading, self.unless)
            };
            [matching(&|heading| heading == *word), matching(&among_others)]
        };
        self.words.iter().flat_map(headed_by).filter(|group| !group.is_empty()).collect()
    }

    /// The columns with the best claim to be this one.
    pub fn best(&self, headings: &[String]) -> Vec<usize> {
        self.candidates(headings).into_iter().next().unwrap_or_default()
    }

    /// Whether a column is headed by just its usual word.
    pub fn is_plainly_in(&self, headings: &[String]) -> bool {
        headings.iter().any(|heading| heading == self.words[0])
    }
}

/// How many of name, puzzle and answer a row heads, each in a column of its own.
pub fn count_headed(headings: &[String]) -> usize {
    if headings.iter().any(|heading| find_link(heading).is_some()) {
        return 0;
    }
    let mut taken = Vec::new();
    for column in [ANSWER, PUZZLE, NAME] {
        let free = column.best(headings).into_iter().find(|index| !taken.contains(index));
        taken.extend(free);
    }
    taken.len()
}

fn mentions(heading: &str, words: &[&str]) -> bool {
    heading.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
}
