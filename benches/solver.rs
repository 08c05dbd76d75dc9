//! Times the solvers by size, beside the `pathfinding` crate. `npm run bench` runs it under a cap.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    native::run();
}

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use pathfinding::directed::bfs::bfs_bidirectional;
    use peak_alloc::PeakAlloc;
    use reverse_puzzle::numbers::Reversal;
    use reverse_puzzle::{Game, Move, Puzzle, Solution, Solver};
    use std::time::{Duration, Instant};

    #[global_allocator]
    static MEMORY: PeakAlloc = PeakAlloc;

    const BOARDS: &str = include_str!("../tests/data/benchmark-boards.txt");
    const MORE: &str = include_str!("more-puzzles.txt");
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    /// Beyond this size, the general search takes minutes and gigabytes.
    const MOST_FOR_PATHFINDING: usize = 13;

    pub fn run() {
        println!(
            "| native | proved | total ms | slowest ms | peak MB | worst length ÷ bound | pathfinding |"
        );
        println!("|---|---|---|---|---|---|---|");
        for list in [BOARDS, MORE] {
            let puzzles: Vec<Puzzle> = list.lines().map(|line| line.parse().unwrap()).collect();
            puzzles.chunk_by(|a, b| a.size() == b.size()).for_each(report);
        }
    }

    fn report(group: &[Puzzle]) {
        let held = MEMORY.current_usage();
        MEMORY.reset_peak_usage();
        let (solutions, times): (Vec<_>, Vec<_>) = group.iter().map(timed_solve).unzip();
        let peak = (MEMORY.peak_usage() - held) as f64 / 1e6;

        let total: f64 = times.iter().sum();
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let proved = solutions.iter().filter(|best| best.is_optimal()).count();
        let gap = |best: &Solution<Move>| best.moves.len() as f64 / best.lower_bound as f64;
        let worst = solutions.iter().map(gap).fold(1.0, f64::max);
        let (size, is_numbers) = (group[0].size(), matches!(group[0], Puzzle::Numbers(_)));
        let mut general = String::new();
        if is_numbers && size <= MOST_FOR_PATHFINDING {
            let time: f64 = group.iter().zip(&solutions).map(time_pathfinding).sum();
            general = format!("{time:.0} ms, {:.0}×", time / total);
        }
        println!(
            "| {size} {} | {proved} of {} | {total:.2} | {slowest:.2} | {peak:.2} | {worst:.3} | {general} |",
            if is_numbers { "tiles" } else { "letters" },
            group.len(),
        );
    }

    fn timed_solve(puzzle: &Puzzle) -> (Solution<Move>, f64) {
        let began = Instant::now();
        let best = Solver::new(puzzle).run_while(|| began.elapsed() < TIME_LIMIT);
        let time = milliseconds(began);
        assert!(Game::with_moves(puzzle.clone(), &best.moves).unwrap().is_solved());
        (best, time)
    }

    /// Gives the general search small states that need no allocation, and checks that it agrees.
    fn time_pathfinding((puzzle, ours): (&Puzzle, &Solution<Move>)) -> f64 {
        let (size, tiles) = (puzzle.size(), puzzle.tiles());
        let start: [u8; 16] =
            std::array::from_fn(|i| tiles.get(i).map_or(0, |tile| tile.parse().unwrap()));
        let mut goal = start;
        goal[..size].sort_unstable();
        let neighbours = |row: &[u8; 16]| {
            Reversal::ALL.map(|reversal| {
                let mut next = *row;
                reversal.apply(&mut next[..size]);
                next
            })
        };
        let began = Instant::now();
        let path = bfs_bidirectional(&start, &goal, neighbours, neighbours).unwrap();
        assert_eq!(Some(path.len() - 1), ours.par());
        milliseconds(began)
    }

    fn milliseconds(since: Instant) -> f64 {
        since.elapsed().as_secs_f64() * 1000.0
    }
}
