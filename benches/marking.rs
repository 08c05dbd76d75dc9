//! How marking grows with the class: `cargo bench --bench marking`. Ten times the rows should take
//! about ten times as long.

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use peak_alloc::PeakAlloc;
    use reverse_puzzle::class::homework::{Dealer, HandIn, Homework, Try};
    use reverse_puzzle::{PuzzleKind, Random, deal, solve, terminal};
    use std::time::Instant;

    #[global_allocator]
    static MEMORY: PeakAlloc = PeakAlloc;

    /// The export of a quiz, in which each pupil hands in ten puzzles.
    fn export(pupils: u32) -> String {
        let tasks = "w6p2-w8p3-w7p3-w9p4-n6p5-n7p9-n8p12-n8p12-n9p18-n12p28";
        let homework = Homework::parse(&format!("#homework=1:{tasks}::::20270106")).unwrap();
        let dealer = Dealer::new(&homework).unwrap();
        let row = |pupil| {
            let play = |puzzle| {
                let moves = solve(&puzzle, 0).moves;
                Some(Try::new(puzzle, moves, false))
            };
            let tries = dealer.deal(pupil).unwrap().into_iter().map(play).collect();
            let hand_in = HandIn::new(homework.id(), tries).unwrap();
            format!("Pupil {pupil},p{pupil}@example.org,https://example.org/#{hand_in}\n")
        };
        format!("Name,Email,Link\n{}", (0..pupils).map(row).collect::<String>())
    }

    fn large_boards(rows: usize) -> String {
        let random = &mut Random::new(1);
        let row =
            |_| format!("Ada,{},SA\n", deal::random(PuzzleKind::Numbers, 1000, random).unwrap());
        format!("name,puzzle,answer\n{}", (0..rows).map(row).collect::<String>())
    }

    /// Prints the time and the memory that marking a table takes, and returns the time.
    fn measure(label: &str, table: &str) -> f64 {
        MEMORY.reset_peak_usage();
        let (began, mut output) = (Instant::now(), Vec::new());
        let arguments = ["reverse-puzzle", "mark", "--by-pupil"].map(Into::into);
        let status =
            terminal::run(arguments, 1, table.as_bytes(), &mut output, &mut Vec::new(), false);
        assert_eq!(status, 0);
        let seconds = began.elapsed().as_secs_f64();
        println!("{label}: {seconds:.2} s, {:.0} MB", MEMORY.peak_usage_as_mb());
        seconds
    }

    pub fn main() {
        let class = measure("300 pupils with 10 puzzles", &export(300));
        let school = measure("3,000 pupils with 10 puzzles", &export(3000));
        println!("ten times the rows: {:.1} times as long", school / class);
        measure("30 rows of 1,000 tiles", &large_boards(30));
    }
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    native::main();
}
