//! The fuzz targets that need private items. The `fuzzing` feature compiles them into the library.

use crate::class::homework::{Dealer, HandIn, Homework, Material};
use crate::class::import::layout::Layout;
use crate::class::import::{GradebookFile, class_list};
use crate::history::backup::BackupReader;
use crate::history::line::checksum;
use crate::history::stats::Group;
use crate::history::{Entry, History};
use crate::play::link::Link;
use crate::{Random, solve};

/// Any link, and anything typed as a puzzle, is refused or gives a link that reads back.
pub fn links(text: &str) {
    let starts = ["", "numbers=3,2,1,4&", "word=", "hidden=tac:"];
    let opened = starts.map(|start| Link::parse(&format!("{start}{text}")));
    let typed = Link::typed(text, &mut Random::new(1));
    for link in opened.into_iter().chain([typed]).flatten() {
        assert_eq!(Link::parse(&link.to_string()), Ok(Link { again: false, ..link }));
    }
}

/// Any file is refused, or is a backup that reads back and gives statistics.
pub fn backups(text: &str) {
    for entries in [text, &with_true_checksums(text)].into_iter().filter_map(read_backup) {
        let mut history = History::default();
        entries.into_iter().for_each(|entry| _ = history.add(entry));
        assert!(
            read_backup(&history.backup())
                .expect("it reads back")
                .into_iter()
                .eq(history.entries())
        );
        let (streaks, totals) = (history.wins().streaks(355), history.wins().totals());
        assert!(streaks.current <= streaks.best && streaks.best <= totals[&Group::All].wins);
    }
}

/// Any homework's link is refused, or reads back and deals what it says. So does any hand-in.
pub fn homework(text: &str) {
    for link in [text.into(), format!("#homework=1:{text}:12345678")] {
        let Ok(homework) = Homework::parse(&link) else { continue };
        assert!(!homework.title().contains(char::is_control));
        let again = Homework::parse(&homework.to_string()).unwrap();
        assert_eq!((again.id(), again.tasks()), (homework.id(), homework.tasks()));
        // Large boards take too long for a fuzzer to get anywhere.
        let is_slow =
            |material| matches!(material, Material::Tiles(9..=30) | Material::Letters(10));
        if homework.tasks().iter().any(|task| is_slow(task.material)) {
            continue;
        }
        let dealt = Dealer::new(&homework).and_then(|dealer| dealer.deal(1));
        for (puzzle, task) in dealt.unwrap_or_default().iter().zip(homework.tasks()) {
            assert_eq!(solve(puzzle, u64::MAX).par(), Some(task.par));
        }
    }
    for link in [text.into(), format!("#handin=1:1:{text}:12345678")] {
        if let Ok(hand_in) = HandIn::parse(&link) {
            let again = HandIn::parse(&hand_in.to_string()).unwrap();
            assert_eq!(again.to_string(), hand_in.to_string());
        }
    }
}

/// Any class list is refused, or gives names that are safe to print. As a gradebook, it can be filled.
pub fn class_lists(text: &str) {
    if let Ok(file) = GradebookFile::parse(text) {
        file.with_column("Points", "10", |_| Some("7.5".into()));
    }
    let Ok(sheet) = class_list::sheet(text) else { return };
    let pupils = class_list::pupils(&sheet, &Layout::of_class_list(&sheet)).unwrap_or_default();
    assert!(pupils.iter().all(|(_, name)| !name.contains(char::is_control)));
}

fn read_backup(text: &str) -> Option<Vec<Entry>> {
    let reader = BackupReader::new(text.into()).ok()?;
    reader.part(0, reader.count()).map(|(line, _)| Entry::parse(line).ok()).collect()
}

/// A fuzzer would never guess a checksum.
fn with_true_checksums(text: &str) -> String {
    let mend = |line: &str| match line.rsplit_once(' ') {
        Some((body, _)) if line.starts_with(['w', 'g', 'a', 'h']) => {
            format!("{body} {}\n", checksum(body))
        }
        _ => format!("{line}\n"),
    };
    text.lines().map(mend).collect()
}
