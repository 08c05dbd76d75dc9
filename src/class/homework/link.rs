//! A homework, and the link that sets it: `homework=1:PUZZLES:WORDS:PUPIL:TITLE:ID`.

use super::fields::{self, Id, VERSION, encode};
use super::{Destination, HomeworkError, MOST_PUZZLES};
use crate::limits::{MAX_LINK_BYTES, MAX_TABLE_ROWS};
use crate::play::link::Parameters;
use crate::puzzle::PuzzleKind;
use crate::text::{cut, is_control, map_chars, trim, whole_number};
use crate::words::{Scramble, WordList, own_word};
use std::fmt;

pub const LONGEST_TITLE: usize = 80;
pub const MOST_WORDS: usize = 50;

/// What a puzzle is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// This many tiles.
    Tiles(usize),
    /// A listed word of this many letters.
    Letters(usize),
    /// One of the teacher's own words.
    OwnWord,
}

/// One puzzle of a homework, before it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// What it is made of.
    pub material: Material,
    /// The par that it has for every pupil.
    pub par: usize,
}

impl Task {
    /// Which of the two puzzles it is.
    pub fn kind(self) -> PuzzleKind {
        match self.material {
            Material::Tiles(_) => PuzzleKind::Numbers,
            Material::Letters(_) | Material::OwnWord => PuzzleKind::Word,
        }
    }

    /// Its tiles or letters. The teacher's own words have no one size.
    pub fn size(self) -> Option<usize> {
        match self.material {
            Material::Tiles(size) | Material::Letters(size) => Some(size),
            Material::OwnWord => None,
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let (material, par) = cut(text, "p")?;
        let material = match material.split_at_checked(1)? {
            ("n", size) => Material::Tiles(whole_number(size)?),
            ("w", length) => Material::Letters(whole_number(length)?),
            ("o", "") => Material::OwnWord,
            _ => return None,
        };
        Some(Self { material, par: whole_number(par)? })
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.material {
            Material::Tiles(size) => write!(f, "n{size}p{}", self.par),
            Material::Letters(length) => write!(f, "w{length}p{}", self.par),
            Material::OwnWord => write!(f, "op{}", self.par),
        }
    }
}

/// What a teacher sets. It holds no puzzles and no names: a [`Dealer`](super::Dealer) deals from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    id: Id,
    title: String,
    tasks: Vec<Task>,
    words: Vec<Scramble>,
    pupil: Option<usize>,
    language: Option<String>,
    list: Option<&'static WordList>,
    destination: Option<Destination>,
}

impl Homework {
    /// Puts the tasks in order of par. The same arguments always give the same homework.
    pub(crate) fn new(
        title: &str,
        mut tasks: Vec<Task>,
        mut words: Vec<Scramble>,
        seed: u64,
    ) -> Result<Self, HomeworkError> {
        tasks.sort_by_key(|task| task.par);
        if tasks.iter().all(|task| task.material != Material::OwnWord) {
            words.clear();
        }
        let title = plain(title);
        let draft = Self {
            id: Id::default(),
            title,
            tasks,
            words,
            pupil: None,
            language: None,
            list: None,
            destination: None,
        };
        Self { id: Id::of(&format!("{seed} {draft}")), ..draft }.checked()
    }

    /// Whether a text holds a homework's link, even a broken one.
    pub(crate) fn appears_in(text: &str) -> bool {
        Parameters::parse(text).has("homework")
    }

    /// Reads a whole address, or the part after its `#`.
    pub fn parse(text: &str) -> Result<Self, HomeworkError> {
        let parameters = fields::parameters(text)?;
        if !parameters.has("homework") {
            return Err(HomeworkError::NotHomework);
        }
        let value = parameters.optional("homework").unwrap_or_default();
        let homework = Self::from_fields(fields::after_version(&value)?);
        let destination = parameters.raw("to").and_then(Destination::from_link);
        let language = parameters.optional("lang").unwrap_or_default();
        let list = parameters.optional("words").and_then(|tag| WordList::named(&tag));
        Self { list, destination, ..homework.ok_or(HomeworkError::Damaged)? }
            .in_language(&language)
            .checked()
    }

    fn from_fields(fields: &str) -> Option<Self> {
        let (tasks, rest) = cut(fields, ":")?;
        let (words, rest) = cut(rest, ":")?;
        let (pupil, rest) = cut(rest, ":")?;
        let (title, id) = rest.rsplit_once(':')?;
        let word = |word| Scramble::solved(&own_word(word).ok()?).ok();
        let number = whole_number(pupil).filter(|number| (1..=MAX_TABLE_ROWS).contains(number));
        Some(Self {
            id: Id::parse(id)?,
            title: plain(title),
            tasks: tasks.split('-').map(Task::parse).collect::<Option<_>>()?,
            words: words.split_terminator('.').map(word).collect::<Option<_>>()?,
            pupil: if pupil.is_empty() { None } else { Some(number?) },
            language: None,
            list: None,
            destination: None,
        })
    }

    fn checked(self) -> Result<Self, HomeworkError> {
        let needs_words = self.tasks.iter().any(|task| task.material == Material::OwnWord);
        if !(1..=MOST_PUZZLES).contains(&self.tasks.len()) {
            Err(HomeworkError::Count)
        } else if self.title.chars().count() > LONGEST_TITLE {
            Err(HomeworkError::LongTitle)
        } else if self.words.len() > MOST_WORDS || (needs_words && self.words.is_empty()) {
            Err(HomeworkError::Words)
        } else if self.to_string().len() > MAX_LINK_BYTES / 2 {
            Err(HomeworkError::TooLong)
        } else {
            Ok(self)
        }
    }

    /// The same homework for the pupil at this place in a class list, counted from 1.
    pub fn for_pupil(&self, number: usize) -> Self {
        Self { pupil: Some(number), ..self.clone() }
    }

    /// The same homework, with a link that opens in a language. What is no tag chooses none.
    pub(crate) fn in_language(self, tag: &str) -> Self {
        let is_tag = (2..=12).contains(&tag.len())
            && tag.starts_with(|c: char| c.is_ascii_alphabetic())
            && tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        Self { language: is_tag.then(|| tag.into()), ..self }
    }

    /// The same homework, with a link that says where to hand in.
    pub(crate) fn sent_to(self, destination: Option<Destination>) -> Self {
        Self { destination, ..self }
    }

    pub(crate) fn destination(&self) -> Option<&Destination> {
        self.destination.as_ref()
    }

    /// What all its links have in common: it is the same homework in any language, wherever it is sent.
    pub(crate) fn identity(&self) -> Self {
        Self { language: None, destination: None, ..self.clone() }
    }

    /// Takes its listed words from another language's list, which makes it another homework.
    pub(crate) fn with_list(self, list: Option<&'static WordList>) -> Self {
        let has_listed =
            self.tasks.iter().any(|task| matches!(task.material, Material::Letters(_)));
        match list.filter(|_| has_listed) {
            Some(own) => Self { id: Id::of(&format!("{} {}", self.id, own.name)), list, ..self },
            None => self,
        }
    }

    pub(crate) fn list(&self) -> Option<&'static WordList> {
        self.list
    }

    /// Its id, which is the same for every pupil, whatever language they read it in.
    pub fn id(&self) -> Id {
        self.id
    }

    /// Its title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// What each puzzle must be.
    pub(crate) fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// The teacher's own words, each as a solved puzzle.
    pub(crate) fn words(&self) -> &[Scramble] {
        &self.words
    }

    /// The place in the class list of the pupil whose own link this is.
    pub(crate) fn pupil(&self) -> Option<usize> {
        self.pupil
    }
}

fn plain(title: &str) -> String {
    trim(&map_chars(title, |c| Some(if is_control(c) { ' ' } else { c }))).into()
}

impl fmt::Display for Homework {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tasks: Vec<_> = self.tasks.iter().map(Task::to_string).collect();
        let words: Vec<_> =
            self.words.iter().map(|word| encode(&word.written_goal()).to_string()).collect();
        let (tasks, words) = (tasks.join("-"), words.join("."));
        let pupil = self.pupil.map(|number| number.to_string()).unwrap_or_default();
        let (title, id) = (encode(&self.title), self.id);
        write!(f, "homework={VERSION}:{tasks}:{words}:{pupil}:{title}:{id}")?;
        if let Some(list) = self.list {
            write!(f, "&words={}", list.name)?;
        }
        if let Some(destination) = &self.destination {
            write!(f, "&to={destination}")?;
        }
        self.language.as_ref().map_or(Ok(()), |tag| write!(f, "&lang={tag}"))
    }
}
