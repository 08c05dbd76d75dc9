//! Everything that a teacher hands out for one homework.

use super::deal_request::{DealError, DealRequest};
use super::error::TableError;
use super::homework::{Dealer, Destination, Homework, HomeworkError, Material, Task};
use super::import::layout::Layout;
use super::import::sheet::Sheet;
use super::import::{class_list, read_name};
use crate::deal::PuzzleSource;
use crate::error::Error;
use crate::limits::{MAX_PAGE_TILES, MIN_TILES};
use crate::message::{Message, message};
use crate::play::link::Link;
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::solver::solve;
use crate::spreadsheet::to_csv;
use crate::words::{Lexicon, Scramble, WordList};

pub struct AssignmentRequest {
    pub title: String,
    pub tasks: Vec<Task>,
    pub words: Vec<Scramble>,
    pub seed: u64,
    /// Empty if the links should open in each pupil's own language. It also chooses the word list.
    pub language: String,
    pub destination: Option<Destination>,
    pub class: Option<(Sheet, Layout)>,
    /// The game's address.
    pub site: String,
}

pub struct Assignment {
    /// There is none for a single puzzle that is too slow to deal on a pupil's device.
    pub homework: Option<Homework>,
    pub tasks: Vec<Task>,
    pub pupils: Vec<PupilWork>,
    /// The teacher's own words that are too short, or that no pupil got.
    pub unused: Vec<String>,
    pub csv: String,
}

pub struct PupilWork {
    pub name: String,
    pub link: String,
    /// Each with a shortest solution.
    pub puzzles: Vec<(Puzzle, Vec<Move>)>,
}

/// Why nothing was dealt, and a task that could take the place of one.
pub struct AssignmentError {
    pub reasons: Vec<Message>,
    pub offer: Option<(Task, Task)>,
}

impl From<TableError> for AssignmentError {
    fn from(error: TableError) -> Self {
        Self { reasons: error.messages(), offer: None }
    }
}

impl From<Error> for AssignmentError {
    fn from(error: Error) -> Self {
        Self { reasons: vec![error.into()], offer: None }
    }
}

fn with_key(puzzle: Puzzle) -> (Puzzle, Vec<Move>) {
    let key = solve(&puzzle, u64::MAX).moves;
    (puzzle, key)
}

impl AssignmentRequest {
    /// `report` hears how many pupils have been dealt, and of how many.
    pub fn deal(
        mut self,
        report: &mut dyn FnMut(usize, usize),
    ) -> Result<Assignment, AssignmentError> {
        let listed = self.class.as_ref().map(|(sheet, layout)| class_list::pupils(sheet, layout));
        let (rows, names): (Vec<_>, Vec<_>) = listed.transpose()?.into_iter().flatten().unzip();
        let mut pupils = Vec::new();
        let mut add = |link: String, puzzles: Vec<Puzzle>| {
            let (name, puzzles) = (names[pupils.len()].clone(), puzzles.into_iter().map(with_key));
            pupils.push(PupilWork { name, link, puzzles: puzzles.collect() });
            report(pupils.len(), names.len());
        };
        // A set's links are ordinary ones, which have no Hand in to send from.
        let is_set = self.tasks.len() == 1 && !names.is_empty() && self.destination.is_none();
        let homework = if is_set {
            self.deal_single(names.len(), &mut add)?;
            self.dealable().ok().map(|(homework, _)| homework)
        } else {
            let (homework, dealer) = self.dealable().map_err(|error| self.refusal(error))?;
            for number in 1..=names.len() {
                let puzzles = dealer.deal_to_listed(number).map_err(|error| self.refusal(error))?;
                let link = format!("{}#{}", self.site, homework.for_pupil(number));
                add(link, puzzles);
            }
            Some(homework)
        };
        self.tasks.sort_by_key(|task| task.par);
        let (unused, csv) = (self.unused_words(&pupils), self.csv(&pupils, &rows));
        Ok(Assignment { homework, tasks: self.tasks, pupils, unused, csv })
    }

    fn dealable(&self) -> Result<(Homework, Dealer), HomeworkError> {
        let homework =
            Homework::new(&self.title, self.tasks.clone(), self.words.clone(), self.seed)?;
        let homework =
            homework.in_language(&self.language).with_list(WordList::named(&self.language));
        let homework = homework.sent_to(self.destination.clone());
        let dealer = Dealer::new(&homework)?;
        dealer.deal_to_listed(1)?;
        Ok((homework, dealer))
    }

    fn refusal(&self, error: HomeworkError) -> AssignmentError {
        let mut tasks = self.tasks.clone();
        tasks.sort_by_key(|task| task.par);
        let lowered = |number: usize, par: usize| {
            let task = tasks[number - 1];
            (par > 0).then_some((task, Task { par, ..task }))
        };
        let offer = match error {
            HomeworkError::Par { number, most } => {
                lowered(number, most.min(tasks[number - 1].par.max(1)))
            }
            HomeworkError::CannotDeal(number) => lowered(number, tasks[number - 1].par - 1),
            _ => None,
        };
        AssignmentError { reasons: vec![error.into()], offer }
    }

    /// One puzzle for a class list is a set, with no two alike, and each has an ordinary link.
    fn deal_single(
        &self,
        count: usize,
        add: &mut dyn FnMut(String, Vec<Puzzle>),
    ) -> Result<(), AssignmentError> {
        let task = self.tasks[0];
        let source = match task.material {
            Material::Tiles(size) if !(MIN_TILES..=MAX_PAGE_TILES).contains(&size) => {
                return Err(Error::PAGE_BOARD_SIZE.into());
            }
            Material::Tiles(size) => PuzzleSource::Sized(PuzzleKind::Numbers, size),
            Material::Letters(length) => PuzzleSource::Sized(PuzzleKind::Word, length),
            Material::OwnWord => PuzzleSource::Words(self.words.clone()),
        };
        let language = if self.language.is_empty() { "" } else { "&lang=" };
        let hand_out = |puzzle: Puzzle| {
            let link = Link::new(puzzle.clone()).expect("a dealt puzzle fits the page");
            let link = Link { help: false, ..link };
            add(format!("{}#{link}{language}{}", self.site, self.language), vec![puzzle]);
        };
        let request = DealRequest { source, par: Some(task.par), count, seed: self.seed };
        let lexicon = Lexicon::of(WordList::named(&self.language))?;
        request.deal_from(lexicon, hand_out).map_err(
            |DealError { reason, other_par, larger_board }| {
                let larger =
                    larger_board.map(|(size, par)| Task { material: Material::Tiles(size), par });
                let other = other_par.map(|par| Task { par, ..task }).or(larger);
                let reason = match reason {
                    Error::NoneFound(_) => message!("set-error-too-few", count = count),
                    reason => reason.into(),
                };
                AssignmentError { reasons: vec![reason], offer: other.map(|other| (task, other)) }
            },
        )
    }

    fn unused_words(&self, pupils: &[PupilWork]) -> Vec<String> {
        let own = self.tasks.iter().filter(|task| task.material == Material::OwnWord);
        let Some(lowest) = own.map(|task| task.par).min() else { return Vec::new() };
        let is_dealt = |word: &Scramble| {
            let spells =
                |puzzle: &Puzzle| matches!(puzzle, Puzzle::Word(w) if w.goal() == word.goal());
            pupils.iter().flat_map(|pupil| &pupil.puzzles).any(|(puzzle, _)| spells(puzzle))
        };
        let is_unused = |word: &&Scramble| match pupils {
            [] => word.goal().len() <= lowest,
            _ => !is_dealt(word),
        };
        self.words.iter().filter(is_unused).map(Scramble::written_goal).collect()
    }

    /// A table with no key, whose last columns are left for the answers.
    fn csv(&self, pupils: &[PupilWork], rows: &[usize]) -> String {
        let Some((sheet, layout)) = &self.class else { return String::new() };
        let numbered = |word: &str| match self.tasks.len() {
            1 => vec![word.to_string()],
            count => (1..=count).map(|number| format!("{word} {number}")).collect(),
        };
        let par = |text: String| Vec::from_iter((self.tasks.len() == 1).then_some(text));
        let heading = |&column: &usize| match read_name(sheet.heading(column)) {
            heading if heading.is_empty() => "id".into(),
            heading => heading,
        };
        let kept = layout.kept.iter().map(heading).collect();
        let (name, link) = (vec!["name".into()], vec!["link".into()]);
        let header = [name, numbered("puzzle"), par("par".into()), link, kept, numbered("answer")];
        let row = |(pupil, &row): (&PupilWork, &usize)| {
            let kept = layout.kept.iter().map(|&column| sheet.rows[row].get(column).unwrap_or(""));
            let cells = [
                vec![pupil.name.clone()],
                pupil.puzzles.iter().map(|(puzzle, _)| puzzle.to_string()).collect(),
                par(self.tasks[0].par.to_string()),
                vec![pupil.link.clone()],
                kept.map(read_name).collect(),
                vec![String::new(); self.tasks.len()],
            ];
            cells.concat()
        };
        to_csv([header.concat()].into_iter().chain(pupils.iter().zip(rows).map(row)))
    }
}
