//! A game as a link to watch or review, and as the choices that its player made.

use super::action::Action;
use super::attempt::Attempt;
use super::calendar::Day;
use super::link::{Link, Source};
use crate::coach::choice::Choice;
use crate::coach::hint::MoveOrGesture;
use crate::numbers::Ring;
use crate::puzzle::{Move, Puzzle};

impl Attempt {
    /// The attempt that a replay's link describes. A log that does not lead to the link's moves is
    /// ignored, since a link may have been cut short.
    pub fn from_replay(link: &Link, id: u64, today: Day) -> Self {
        let mut attempt = Self::new(link, id, today);
        let is_whole = link
            .log
            .iter()
            .all(|action| !attempt.is_won() && matches!(attempt.act(action.clone()), Ok(true)));
        if !is_whole || attempt.game().history() != link.moves {
            attempt = Self::new(link, id, today);
            attempt.play_until_won(&link.moves);
        }
        attempt
    }

    /// The link that replays the moves played. It has a log only if that says more than they do.
    pub fn replay(&self) -> Link {
        let moves = self.game().played().to_vec();
        let log = match self.game().can_redo() {
            true => self.actions_up_to(moves.len()),
            false => self.actions().to_vec(),
        };
        let is_plain = log.iter().all(|action| matches!(action, Action::Play(_)));
        let log = if is_plain { Vec::new() } else { log };
        Link { moves, log, source: Source::Free, ..self.link.without_options() }
    }

    /// The choices that play the game's first so many moves, without those that were taken back.
    pub fn actions_up_to(&self, moves: usize) -> Vec<Action> {
        let made = self.choice_actions().into_iter();
        made.filter(|made| !made.is_taken_back && made.after < moves)
            .map(|made| made.action.clone())
            .collect()
    }

    /// Every choice in the order in which it was made, with the position that it was made in.
    pub fn choices(&self) -> Vec<Choice> {
        let start = self.game().start();
        let first_ring = match start {
            Puzzle::Numbers(board) => Some(Ring::as_drawn(board)),
            Puzzle::Word(_) => None,
        };
        // These are the position and the ring after each number of moves, on the line being played.
        let mut line = vec![(start.clone(), first_ring)];
        let mut choices = Vec::new();
        for MadeChoice { action, after, is_taken_back } in self.choice_actions() {
            line.truncate(after + 1);
            let moves = action.moves();
            for &step in &moves {
                let (mut position, ring) = line[line.len() - 1].clone();
                position.play(step).expect("the move was checked when it was first played");
                let ring = ring.map(|ring| ring.after(step.reversal().as_slice()));
                line.push((position, ring));
            }
            let choice = |after: usize, done, moves: &[Move]| {
                let (position, ring) = line[after].clone();
                Choice { after, position, ring, done, moves: moves.to_vec(), is_taken_back }
            };
            match gesture_made(action, line[after].1.as_ref()) {
                Some(gesture) => choices.push(choice(after, gesture, &moves)),
                None => choices.extend(
                    (after..)
                        .zip(moves)
                        .map(|(after, step)| choice(after, MoveOrGesture::Move(step), &[step])),
                ),
            }
        }
        choices
    }

    fn choice_actions(&self) -> Vec<MadeChoice<'_>> {
        let mut replayed = Self::new(&self.link, self.id, self.started);
        let mut made: Vec<MadeChoice> = Vec::new();
        for action in self.actions() {
            let after = replayed.game().played().len();
            if action.is_choice() && replayed.game().can_redo() {
                made.iter_mut().for_each(|earlier| earlier.is_taken_back |= earlier.after >= after);
            }
            made.extend(action.is_choice().then_some(MadeChoice {
                action,
                after,
                is_taken_back: false,
            }));
            let acted = replayed.act(action.clone());
            debug_assert!(acted.is_ok(), "the action was checked when it was first done");
        }
        made
    }
}

struct MadeChoice<'a> {
    action: &'a Action,
    /// How many moves came before it.
    after: usize,
    /// Whether it was undone and another was made in its place.
    is_taken_back: bool,
}

/// Anybody can edit a link, so a gesture is believed only if it plays the moves that it lists.
fn gesture_made(action: &Action, ring: Option<&Ring>) -> Option<MoveOrGesture> {
    let Action::Gesture(asked, moves) = action else { return None };
    let (made, played) = ring?.make(*asked)?;
    (played == *moves).then_some(MoveOrGesture::Gesture(made))
}
