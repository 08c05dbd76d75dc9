//! Moves are read by the names that each language prints.

use crate::{Move, Puzzle};
use std::fs;

const REVERSALS: [&str; 3] = ["A", "S", "D"];
const KINDS: [&str; 3] = ["swap", "insert", "reverse"];

fn read(puzzle: &str, moves: &str) -> String {
    let moves = puzzle.parse::<Puzzle>().unwrap().parse_moves(moves);
    moves.map_or_else(|error| error.to_string(), |moves| Move::write_all(&moves))
}

/// The text of one variant of a message that is a selector.
fn variant<'a>(file: &'a str, key: &str, name: &str) -> &'a str {
    let (_, message) = file.split_once(&format!("\n{key} =")).expect(key);
    let (_, text) = message.split_once(&format!("[{name}]")).expect(name);
    text.lines().next().unwrap().trim()
}

#[test]
fn each_catalogues_names_for_the_moves_are_read() {
    let mut languages = 0;
    for folder in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/www/locales")).unwrap() {
        let folder = folder.unwrap().path();
        let [play, paper] =
            ["play.ftl", "paper.ftl"].map(|file| fs::read_to_string(folder.join(file)).unwrap());
        for key in REVERSALS {
            for name in ["reversal", "reversal-brief"].map(|message| variant(&play, message, key)) {
                assert_eq!(read("3 1 2 4", name), key, "{name} in {folder:?}");
            }
        }
        for kind in KINDS {
            let names = [(&play, "word-move-kind"), (&paper, "paper-move-name")];
            for name in names.map(|(file, message)| variant(file, message, kind)) {
                let read = read("tenalp:planet", &format!("{name} 4 2"));
                assert_eq!(read, format!("{kind} 4 2"), "{name} in {folder:?}");
            }
        }
        languages += 1;
    }
    assert!(languages > 0);
}

#[test]
fn the_manuals_names_are_read_as_people_type_them() {
    for moves in [
        "Voltear izquierda, luego voltear centro y voltear derecha",
        "Retourner la gauche, retourner le centre puis DROITE",
        "1. Links umdrehen 2. Mitte umdrehen 3. rechts",
        "عكس اليسار، عكس الوسط ثم يمين",
        "A centro rechts",
    ] {
        assert_eq!(read("3 1 2 4", moves), "ASD", "{moves}");
    }
    for moves in [
        "Cambiar 1 con 2, insertar 5 3, voltear 2 6",
        "ÉCHANGER 1 et 2; inse\u{301}rer 5 à 3; retourner 2 6",
        "echanger 1 2 inserer 5 3 retourner 2 6",
        "tauschen 1 2, Einfügen nach 3 von 5, umdrehen 2 bis 6",
        "tauschen 1 2, einfuegen 5 3, umdrehen 2 6",
        "تَبْديل ١ و٢، إدراج من ٥ إلى ٣، عكس ٢ ٦",
        "\u{2068}تبديل\u{2069} \u{2068}1\u{2069} 2 ادراج 5 3 عكس 2 6",
    ] {
        assert_eq!(read("tenalp:planet", moves), "swap 1 2, insert 5 3, reverse 2 6", "{moves}");
    }
    assert_eq!(read("3 1 2 4", "cambiar"), read("3 1 2 4", "swap"));
    assert!(read("tenalp:planet", "links 1 2").starts_with("Move 1"));
}
