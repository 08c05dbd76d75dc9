//! Filling a column of a school's gradebook: whose work is whose, and the points for it.

use super::{Gradebook, Points, Pupil, Scale};
use crate::class::error::TableError;
use crate::class::import::{GradebookFile, Identity, Verdict, read_name};
use std::collections::{BTreeSet, HashMap};

/// In here, a "work" is the index of one of the marked pupils, and an "entry" is the index of a
/// pupil in the school's file.
pub struct FillRequest<'a> {
    pub heading: &'a str,
    pub scale: Scale,
    /// The works and entries that the teacher has paired.
    pub pairs: Vec<(usize, usize)>,
    /// The entries whose points the teacher has set by hand.
    pub changes: HashMap<usize, Points>,
}

pub struct FilledEntry {
    pub work: Option<usize>,
    /// There are none with no work, or with work of which nothing could be read.
    pub earned: Option<Points>,
    pub changed: Option<Points>,
}

pub struct Filled {
    pub entries: Vec<FilledEntry>,
    /// Each work that has no entry, and whether that is because the match was not the only one.
    pub unmatched: Vec<(usize, bool)>,
    pub text: String,
}

type Keys = fn(&Identity) -> Vec<String>;

/// What pupils are matched by, from the surest. Twins may share an email, hence the first.
const MATCHES: [Keys; 5] = [
    |pupil| {
        let first_name = pupil.plain_words.first().map_or("", String::as_str);
        pupil.emails.iter().map(|email| format!("{email} {first_name}")).collect()
    },
    |pupil| pupil.emails.clone(),
    |pupil| pupil.ids.iter().map(|(_, id)| id.clone()).collect(),
    |pupil| Vec::from_iter((!pupil.words.is_empty()).then(|| pupil.words.join(" "))),
    |pupil| Vec::from_iter((!pupil.words.is_empty()).then(|| pupil.plain_words.join(" "))),
];

impl Gradebook {
    pub fn fill(&self, file: &GradebookFile, request: &FillRequest) -> Result<Filled, TableError> {
        let is_refused = file.column(request.heading).is_some_and(|column| !file.can_fill(column));
        if is_refused || read_name(request.heading).is_empty() {
            return Err(TableError::CannotFill(read_name(request.heading)));
        }
        let points = self.points(request.scale)?;
        let (works, unmatched) = self.match_works(file, &request.pairs);
        let is_readable = |&work: &usize| {
            let mut answers = self.answers_of(&self.pupils[work]);
            answers
                .any(|graded| matches!(graded.answer.verdict, Verdict::Solved | Verdict::NotSolved))
        };
        let entry = |(entry, work): (usize, Option<usize>)| FilledEntry {
            work,
            earned: work.filter(is_readable).map(|work| points[work]),
            changed: request.changes.get(&entry).copied(),
        };
        let entries: Vec<_> = works.into_iter().enumerate().map(entry).collect();
        let cells: HashMap<_, _> =
            file.pupils.iter().map(|(line, _)| *line).zip(&entries).collect();
        let cell = |line| {
            cells
                .get(&line)
                .and_then(|entry| entry.changed.or(entry.earned))
                .map(|points| points.to_string())
        };
        let text = file.with_column(request.heading, &request.scale.out_of.to_string(), cell);
        Ok(Filled { entries, unmatched, text })
    }

    /// The work of each entry, and the works that are left. A match counts only if it is the only
    /// one on both sides.
    fn match_works(
        &self,
        file: &GradebookFile,
        pairs: &[(usize, usize)],
    ) -> (Vec<Option<usize>>, Vec<(usize, bool)>) {
        let is_work = |pupil: &Pupil| self.has_handed_in(pupil) && !pupil.is_for_other_homework;
        let mut left: BTreeSet<_> =
            (0..self.pupils.len()).filter(|&work| is_work(&self.pupils[work])).collect();
        let (mut works, mut in_doubt) = (vec![None; file.pupils.len()], BTreeSet::new());
        for &(work, entry) in pairs {
            if works.get(entry) == Some(&None) && left.remove(&work) {
                works[entry] = Some(work);
            }
        }
        for keys in MATCHES {
            let mut entries_by_key: HashMap<String, Vec<usize>> = HashMap::new();
            for (entry, (_, pupil)) in file.pupils.iter().enumerate() {
                keys(pupil)
                    .into_iter()
                    .for_each(|key| entries_by_key.entry(key).or_default().push(entry));
            }
            let mut claims: HashMap<usize, Vec<usize>> = HashMap::new();
            for &work in &left {
                let rows = self.groups[self.pupils[work].group].iter();
                let own = rows.flat_map(|&row| keys(&self.rows[row].identity));
                let mut found = own.filter_map(|key| entries_by_key.get(&key)).flatten();
                match found.next() {
                    Some(&entry) if found.all(|&other| other == entry) => {
                        claims.entry(entry).or_default().push(work)
                    }
                    Some(_) => in_doubt.extend([work]),
                    None => {}
                }
            }
            for (entry, claimants) in claims {
                match claimants[..] {
                    [work] if works[entry].is_none() => works[entry] = left.take(&work),
                    _ => in_doubt.extend(claimants),
                }
            }
        }
        (works, left.into_iter().map(|work| (work, in_doubt.contains(&work))).collect())
    }
}
