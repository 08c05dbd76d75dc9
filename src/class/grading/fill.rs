//! Filling a column of a school's gradebook: whose work is whose, and the points for it.

use super::{Gradebook, Points, Scale};
use crate::class::error::TableError;
use crate::class::import::{GradebookFile, Identity, Verdict, read_name};
use crate::message::Message;
use std::collections::{BTreeSet, HashMap};

/// What one pupil handed in, whether it is answers or a program.
pub struct Work<'a> {
    /// Every way in which the pupil was named, from the fullest.
    pub identities: Vec<&'a Identity>,
    pub is_handed_in: bool,
    /// There are none if nothing of it could be read.
    pub points: Option<Points>,
    /// So many puzzles or checks were right, out of `count`.
    pub solved: usize,
    pub count: usize,
    pub notes: Vec<Message>,
    /// Whether its points may be too low, for a reason that the notes give.
    pub needs_checking: bool,
}

/// In here, a work and an entry are given by their indices. An entry is a pupil in the school's file.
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
    /// The work of each pupil.
    pub fn works(&self, scale: Scale) -> Result<Vec<Work<'_>>, TableError> {
        let work = |(index, points): (usize, Points)| {
            let pupil = &self.pupils[index];
            let is_read = |verdict| matches!(verdict, Verdict::Solved | Verdict::NotSolved);
            let is_readable = self.answers_of(pupil).any(|graded| is_read(graded.answer.verdict));
            Work {
                identities: self.groups[pupil.group]
                    .iter()
                    .map(|&row| &self.rows[row].identity)
                    .collect(),
                is_handed_in: self.has_handed_in(pupil) && !pupil.is_for_other_homework,
                points: is_readable.then_some(points),
                solved: self.solved(pupil),
                count: pupil.answers.len(),
                notes: self.pupil_notes(pupil),
                needs_checking: self.may_be_undermarked(pupil),
            }
        };
        Ok(self.points(scale)?.into_iter().enumerate().map(work).collect())
    }
}

pub fn fill(
    file: &GradebookFile,
    all: &[Work],
    request: &FillRequest,
) -> Result<Filled, TableError> {
    let is_refused = file.column(request.heading).is_some_and(|column| !file.can_fill(column));
    if is_refused || read_name(request.heading).is_empty() {
        return Err(TableError::CannotFill(read_name(request.heading)));
    }
    let (works, unmatched) = match_works(file, all, &request.pairs);
    let entry = |(entry, work): (usize, Option<usize>)| FilledEntry {
        work,
        earned: work.and_then(|work| all[work].points),
        changed: request.changes.get(&entry).copied(),
    };
    let entries: Vec<_> = works.into_iter().enumerate().map(entry).collect();
    let cells: HashMap<_, _> = file.pupils.iter().map(|(line, _)| *line).zip(&entries).collect();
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
    file: &GradebookFile,
    all: &[Work],
    pairs: &[(usize, usize)],
) -> (Vec<Option<usize>>, Vec<(usize, bool)>) {
    let mut left: BTreeSet<_> = (0..all.len()).filter(|&work| all[work].is_handed_in).collect();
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
            let own = all[work].identities.iter().flat_map(|identity| keys(identity));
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
