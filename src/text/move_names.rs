//! The names of moves in each language. All of them are accepted, whatever the page's language.

use super::map_chars;

/// Each line is an English word, and then the words that mean it, as [`plain`] leaves them. None
/// may be made of the keys A, S and D alone.
const WORDS: &str = "\
swap cambiar cambia echanger echange tauschen tausche تبديل
insert insertar inserta inserer insere einfugen einfuegen ادراج
reverse voltear voltea retourner retourne umdrehen عكس
left izquierda gauche links يسار
center centro mitte وسط
right derecha droite rechts يمين
end la le
and y con luego et avec puis und mit dann و مع ثم
to hasta à vers nach bis الى
from desde depuis von من";

/// The English for one word of a list of moves, if it is another language's.
pub fn in_english(word: &str) -> Option<&'static str> {
    // Keys and positions are most of what is read, and no such word is in the table.
    if word.bytes().all(|byte| byte.is_ascii_digit() || b"ASDasd".contains(&byte)) {
        return None;
    }
    let word = plain(word);
    let without_article = word.strip_prefix("ال");
    WORDS.split('\n').find_map(|line| {
        let mut words = line.split(' ');
        words.next().filter(|_| words.any(|known| known == word || Some(known) == without_article))
    })
}

/// A word in lower case, without the accents and vowel marks that people may leave out.
fn plain(word: &str) -> String {
    map_chars(word, |letter| match letter {
        'é' | 'É' => Some('e'),
        'ü' | 'Ü' => Some('u'),
        'أ' | 'إ' => Some('ا'),
        '\u{301}' | '\u{308}' | '\u{640}' | '\u{64b}'..='\u{655}' => None,
        _ => Some(letter.to_ascii_lowercase()),
    })
}
