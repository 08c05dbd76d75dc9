//! Seeded randomness that is the same on every platform and in every release.

use rand_core::Rng;
use rand_pcg::Pcg32;

/// A seeded generator. Daily puzzles and teachers' seeds depend on its exact output.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// Starts the sequence that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;
        Self(Pcg32::new(seed, STREAM))
    }

    /// A uniform number in `0..bound`. It draws 32 bits, so wasm and native code agree.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let unbiased = u32::MAX - u32::MAX % bound;
        loop {
            let drawn = self.0.next_u32();
            if drawn < unbiased {
                return (drawn % bound) as usize;
            }
        }
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Swaps random pairs in the Fisher-Yates order, which makes every order equally likely.
    pub(crate) fn shuffle<T>(&mut self, row: &mut [T]) {
        for last in (1..row.len()).rev() {
            row.swap(last, self.below(last + 1));
        }
    }
}
