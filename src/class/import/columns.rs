//! What headings hint at. What the cells hold comes first: see `layout`.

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
    unless: &[
        "class", "group", "school", "teacher", "file", "user", "id", "email", "score", "points",
        "feedback",
    ],
};
pub const PUZZLE: Column = Column {
    words: &["puzzle", "puzzles", "board", "scramble"],
    unless: &["id", "number", "size", "par"],
};
pub const ANSWER: Column = Column {
    words: &["answer", "answers", "replay", "moves", "solution", "link", "response"],
    unless: &["correct", "key", "model", "expected", "explain", "why", "many", "count", "id"],
};

/// Headings over a whole name in other languages, or over the part that another column lacks.
pub const OTHER_NAMES: &[&str] = &[
    "nom",
    "nombre",
    "nome",
    "naam",
    "namn",
    "navn",
    "nimi",
    "jméno",
    "név",
    "nama",
    "tên",
    "ad",
    "isim",
    "имя",
    "фио",
    "όνομα",
    "الاسم",
    "اسم",
    "שם",
    "नाम",
    "名前",
    "氏名",
    "姓名",
    "이름",
    "alumno",
    "estudiante",
    "élève",
    "schüler",
    "aluno",
];
/// Words in the heading over a first name.
pub const FIRST_NAMES: &[&str] = &[
    "first",
    "given",
    "forename",
    "firstname",
    "vorname",
    "prénom",
    "voornaam",
    "förnamn",
    "imię",
    "الأول",
    "名",
];
/// Words in the heading over a surname.
pub const SURNAMES: &[&str] = &[
    "last",
    "family",
    "famille",
    "surname",
    "lastname",
    "nachname",
    "familienname",
    "apellido",
    "apellidos",
    "cognome",
    "sobrenome",
    "apelido",
    "achternaam",
    "efternamn",
    "nazwisko",
    "příjmení",
    "soyad",
    "soyadı",
    "фамилия",
    "επώνυμο",
    "العائلة",
    "الأخير",
    "姓",
];
/// These head a part of a name only alone or with "name", as "Last modified" shows.
pub const PART_WORDS: &[&str] = &["first", "last", "middle", "given", "family", "famille"];
/// Headings over words that may look like a pupil's name, and are not.
pub const NOT_PUPILS: &[&str] = &[
    "parent", "guardian", "partner", "tutor", "comment", "comments", "note", "notes", "remarks",
    "status", "state", "grade", "section",
];
pub const IDS: &[&str] = &[
    "id",
    "identifier",
    "orgdefinedid",
    "username",
    "login",
    "upn",
    "matrikelnummer",
    "anmeldename",
    "matricule",
    "matrícula",
    "identifiant",
    "identificación",
];
/// Headings over numbers and ids that are not a pupil's own.
pub const NOT_IDS: &[&str] = &[
    "response",
    "attempt",
    "submission",
    "question",
    "quiz",
    "assignment",
    "section",
    "class",
    "course",
    "group",
    "teacher",
    "par",
    "score",
    "points",
    "grade",
];
/// Headings over the teacher's own solution, in other languages.
const OTHER_KEYS: &[&str] = &["richtige", "correcta", "correcte", "correta", "corretta", "juiste"];

/// Whether a heading is one that tables of answers often have.
pub fn is_known(heading: &str) -> bool {
    let links = &["lien", "enlace", "antwort", "réponse", "respuesta", "resposta", "risposta"];
    let lists = [NAME.words, PUZZLE.words, OTHER_NAMES, IDS, links];
    heading.split_whitespace().count() <= 3
        && (ANSWER.words.contains(&heading)
            || is_name_part(heading)
            || lists.iter().any(|words| mentions(heading, words)))
}

/// Whether a heading is over a part of a name, such as "Surname".
pub fn is_name_part(heading: &str) -> bool {
    let is_part = |word: &str| {
        let is_about_name = mentions(heading, &["name", "nom"]) || heading == word;
        match PART_WORDS.contains(&word) {
            true => is_about_name,
            false => FIRST_NAMES.contains(&word) || SURNAMES.contains(&word),
        }
    };
    heading.split(|c: char| !c.is_alphabetic()).any(is_part)
}

impl Column {
    /// Whether a heading says that its column is about something else.
    pub fn is_ruled_out(&self, heading: &str) -> bool {
        mentions(heading, self.unless)
            || mentions(heading, OTHER_KEYS)
            || heading.starts_with("right ")
    }

    /// The indices of the columns that may be this one, in groups of equal claim, best first. A
    /// word alone comes before the same word among others, as in "Your answer".
    pub fn candidates(&self, headings: &[String]) -> Vec<Vec<usize>> {
        let matching = |is_match: &dyn Fn(&str) -> bool| {
            (0..headings.len()).filter(|&index| is_match(&headings[index])).collect::<Vec<_>>()
        };
        let headed_by = |word: &&str| {
            let among_others = |heading: &str| {
                heading != *word && mentions(heading, &[word]) && !self.is_ruled_out(heading)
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

pub fn mentions(heading: &str, words: &[&str]) -> bool {
    heading.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
}
