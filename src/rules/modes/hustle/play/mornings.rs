//! What may come before a table is chosen: the lottery's draw, an event, or Bomi's puzzle.

use crate::rules::chance::Stream;
use crate::rules::lottery::{HIGHEST, PICKS, TicketNumbers};
use crate::rules::modes::hustle::content::{Id, Incident};
use crate::rules::modes::hustle::event::{HustleEvent, HustleTurn, TipReason};
use crate::rules::modes::hustle::rulebook::Owner;
use crate::rules::modes::hustle::state::{Hustle, PrizeReason, Puzzle, Stage};
use crate::rules::tables::marble::solution::Solution;
use crate::rules::tables::marble::{Landing, MarblePosition, puzzles};
use crate::rules::{Day, Nudges, Refusal};

/// The balls after `nudges`, however many those are.
pub fn nudged_balls(balls: TicketNumbers, nudges: Nudges) -> Result<[u8; PICKS], Refusal> {
    let mut balls = balls.get();
    for (place, by) in nudges.shifts() {
        let ball = balls
            .get_mut(place)
            .ok_or(Refusal::NoSuchPiece { pieces: PICKS })?;
        let moved = ball.checked_add_signed(by);
        *ball = moved
            .filter(|it| (1..=HIGHEST).contains(it))
            .ok_or(Refusal::OffTheEnd)?;
    }
    Ok(balls)
}

impl Hustle {
    /// How many of each ticket's numbers are among `balls`.
    pub fn matches(&self, balls: [u8; PICKS]) -> Vec<u8> {
        let of_ticket = |ticket: &TicketNumbers| {
            ticket.get().iter().filter(|it| balls.contains(it)).count() as u8
        };
        self.tickets.iter().map(of_ticket).collect()
    }

    /// An event comes on the middle morning of each stretch but the first, unless the draw does.
    pub(super) fn begin_morning(&mut self, turn: &mut HustleTurn) {
        if self.has_draw() {
            let balls = TicketNumbers::random(&mut turn.chance(Stream::Draw));
            self.stage = Stage::Draw(balls);
            return turn.tell(HustleEvent::BallsDrawn(balls));
        }
        let is_middle = self.day.plus(1) == self.stretch.last_day();
        if !is_middle || self.stretch.index == 0 || !self.has_extras() {
            return;
        }
        let numbers = &self.content.numbers.puzzle;
        let mut chance = turn.chance(Stream::Mornings);
        let event = if numbers.chance.roll(&mut chance) {
            let all: Vec<_> = (2..=numbers.most_moves).flat_map(tight_puzzles).collect();
            let puzzle = chance.choose(&all);
            puzzle.map(|puzzle| (Stage::Puzzle(puzzle), HustleEvent::PuzzleBegan))
        } else {
            let mut new: Vec<_> = self.content.incidents.ids().collect();
            let is_in_time = |until: Option<Day>| until.is_none_or(|day| self.day <= day);
            new.retain(|id| is_in_time(self.content.incidents[*id].until));
            new.retain(|id| self.answers.iter().all(|(met, _)| met != id));
            chance
                .choose(&new)
                .map(|id| (Stage::Incident(id), HustleEvent::IncidentBegan(id)))
        };
        drop(chance);
        if let Some((stage, event)) = event {
            self.stage = stage;
            turn.tell(event);
        }
    }

    pub(super) fn choose(&mut self, turn: &mut HustleTurn, choice: usize) {
        let stage = std::mem::replace(&mut self.stage, Stage::Street);
        if let Stage::Incident(incident) = stage {
            self.answer(turn, incident, choice);
        } else if let Stage::Puzzle(puzzle) = stage {
            self.move_token(turn, puzzle, choice);
        }
    }

    pub(super) fn decide_lottery(
        &mut self,
        turn: &mut HustleTurn,
        nudges: Nudges,
    ) -> Result<(), Refusal> {
        let Stage::Draw(balls) = self.stage else {
            return Err(Refusal::NotHere);
        };
        let balls = nudged_balls(balls, nudges)?;
        let matches = self.matches(balls);
        let prizes = self.content.numbers.lottery.prizes;
        let won: Vec<_> = matches
            .iter()
            .map(|count| prizes[usize::from(*count)])
            .collect();
        turn.tell(HustleEvent::LotteryDecided { balls, matches });
        self.tip(
            turn,
            TipReason::Lottery,
            won.iter().map(|prize| prize.tips).sum(),
        );
        for ware in won.iter().filter_map(|prize| prize.gift) {
            self.give(turn, PrizeReason::Lottery, ware);
        }
        self.tickets.clear();
        self.stage = Stage::Street;
        Ok(())
    }

    fn answer(&mut self, turn: &mut HustleTurn, incident: Id<Incident>, choice: usize) {
        let content = self.content.clone();
        let answer = &content.incidents[incident].choices[choice];
        self.tips -= answer.price;
        self.standing.goodwill = self.standing.goodwill.saturating_add(answer.goodwill);
        self.standing.obligation = self.standing.obligation.saturating_add(answer.obligation);
        self.answers.push((incident, choice));
        turn.tell(HustleEvent::Answered { incident, choice });
        self.use_now(turn, Owner::Incident(incident), &answer.abilities);
    }

    /// Bomi answers with her best, and the puzzle is lost as soon as it cannot be won in time.
    fn move_token(&mut self, turn: &mut HustleTurn, puzzle: Puzzle, choice: usize) {
        let solution = Solution::get();
        let ours = puzzle.position.landings()[choice];
        turn.tell(HustleEvent::PuzzleMoved(puzzle.position.turn, ours));
        if ours.wins {
            turn.tell(HustleEvent::PuzzleEnded { is_won: true });
            return self.tip(turn, TipReason::Puzzle, self.content.numbers.puzzle.tips);
        }
        let replies = ours.after.landings().into_iter();
        let hers = replies
            .max_by_key(|reply| solution.of_move(reply).merit())
            .unwrap_or(ours);
        turn.tell(HustleEvent::PuzzleMoved(ours.after.turn, hers));
        match solution.moves_to_win(hers.after) {
            Some(moves_left) if !hers.wins && moves_left < puzzle.moves_left => {
                let position = hers.after;
                self.stage = Stage::Puzzle(Puzzle {
                    position,
                    moves_left,
                });
            }
            Some(_) | None => turn.tell(HustleEvent::PuzzleEnded { is_won: false }),
        }
    }
}

/// Those that only one first move wins in time, and not by simply running.
fn tight_puzzles(moves_left: u8) -> Vec<Puzzle> {
    let solution = Solution::get();
    let is_tight = |position: &MarblePosition| {
        let best = solution.value(*position);
        let is_best = |landing: &Landing| solution.of_move(landing) == best;
        let [.., longest] = position.landings();
        position.landings().into_iter().filter(is_best).count() == 1 && !is_best(&longest)
    };
    let tight = puzzles(moves_left).into_iter().filter(is_tight);
    let puzzle = |position| Puzzle {
        position,
        moves_left,
    };
    tight.map(puzzle).collect()
}
