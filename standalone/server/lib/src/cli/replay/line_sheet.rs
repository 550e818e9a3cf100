//! A line game's score sheet, for people.

use std::fmt::{self, Display, Formatter};

use dominoes_engine::{
    Action, Award, AwardStep, Batida, HandResult, LogEntry, Match, Outcome, Pips, Reason, Score,
    Seat, Side,
};

use crate::cli::house_rules::house_rules_text;
use crate::cli::names::name_of;

/// The score sheet of a match's first `hands`.
pub struct ScoreSheet<'a> {
    pub game: &'a Match,
    pub hands: usize,
}

impl Display for ScoreSheet<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let rules = self.game.rules();
        write!(
            out,
            "{}, {} seats, to {}",
            rules.style(),
            rules.seat_count(),
            rules.target()
        )?;
        writeln!(out, "{}", house_rules_text(rules))?;
        let mut log = self.game.log().peekable();
        for number in 0..self.hands {
            let result = self.game.results().get(number);
            let leader = result.map_or(self.game.round().leader(), |result| result.leader_id);
            writeln!(out, "  Hand {}: {} leads", number + 1, self.name(leader))?;
            while let Some(entry) = log.next_if(|entry| entry.hand as usize == number) {
                if entry.action == Action::HandOver {
                    writeln!(
                        out,
                        "    {} handed the lead over",
                        self.name(entry.player_id)
                    )?;
                }
                entry
                    .scored
                    .iter()
                    .try_for_each(|score| self.write_score(out, entry, score))?;
            }
            match result {
                Some(result) => self.write_result(out, result)?,
                None => writeln!(out, "    unfinished")?,
            }
        }
        let scores = self.scores(self.game.scores());
        match self.game.winner() {
            Some(side) => writeln!(out, "  Won by {}. Final score: {scores}", self.side(side)),
            None => writeln!(out, "  No winner yet. Score: {scores}"),
        }
    }
}

impl ScoreSheet<'_> {
    fn write_score(&self, out: &mut Formatter<'_>, entry: &LogEntry, score: &Score) -> fmt::Result {
        let why = match score.reason {
            Reason::OpeningPass => "opening pass".to_owned(),
            Reason::AllPass => "all pass".to_owned(),
            Reason::Count => {
                let ends = score
                    .ends
                    .iter()
                    .filter_map(|end| end.counts)
                    .map(|pips| pips.to_string());
                format!(
                    "{} makes the ends {}",
                    entry.action,
                    ends.collect::<Vec<_>>().join(" + ")
                )
            }
        };
        writeln!(
            out,
            "    {:>+4} {}: {why}",
            score.points,
            self.side(score.side)
        )
    }

    fn write_result(&self, out: &mut Formatter<'_>, result: &HandResult) -> fmt::Result {
        let left = result
            .showdown
            .iter()
            .map(|shown| format!("{} {}", self.name(shown.player_id), shown.pips));
        let left = left.collect::<Vec<_>>().join(", ");
        let winner = result
            .winner_id
            .map_or_else(|| "nobody".to_owned(), |seat| self.name(seat));
        match (&result.block, result.outcome) {
            (Some(block), _) => {
                let blocker = self.name(block.blocker_id);
                writeln!(
                    out,
                    "    {blocker} blocks and {winner} wins. Pips left: {left}"
                )
            }
            (None, Outcome::Target) => writeln!(out, "    the target is reached"),
            (None, _) => writeln!(out, "    {winner} goes out. Pips left: {left}"),
        }?;
        if let Some((seat, award)) = result.winner_id.zip(result.award) {
            let side = self.side(self.game.rules().side_of(seat));
            writeln!(
                out,
                "    {:>+4} {side}: {}",
                award.total,
                self.arithmetic(&award, result.outcome)
            )?;
        }
        if let Some(before) = &result.before_reset {
            writeln!(out, "    Back to zero, from {}", self.scores(before))?;
        }
        writeln!(out, "    Score: {}", self.scores(&result.scores))
    }

    fn arithmetic(&self, award: &Award, outcome: Outcome) -> String {
        let in_words = |step| match step {
            AwardStep::HandValue(batida, value) => format!("{value} for {}", what_is_paid(batida)),
            AwardStep::Pips(Pips::Difference, _) => {
                format!("{} pips less {}", award.opponent_pips, award.own_pips)
            }
            AwardStep::Pips(Pips::Opponents | Pips::All, pips) => format!("{pips} pips"),
            AwardStep::Rounded(pips) => format!("rounded to {pips}"),
            AwardStep::Capicua(points) => format!("capicúa {points}"),
            AwardStep::Chuchazo(points) => format!("chuchazo {points}"),
            AwardStep::HandBonus(points) => format!("hand bonus {points}"),
            AwardStep::Stake(stake) => format!("times {stake}"),
            AwardStep::Void => "void, since it would pass the target".to_owned(),
        };
        let steps: Vec<String> = award
            .steps(self.game.rules(), outcome)
            .map(in_words)
            .collect();
        steps.join(", ")
    }

    fn name(&self, seat: Seat) -> String {
        name_of(self.game.names(), seat)
    }

    fn side(&self, side: Side) -> String {
        let seats = self.game.rules().seats_of(side);
        seats
            .map(|seat| self.name(seat))
            .collect::<Vec<_>>()
            .join(" & ")
    }

    fn scores(&self, scores: &[u32]) -> String {
        let scores = self
            .game
            .rules()
            .sides()
            .zip(scores)
            .map(|(side, score)| format!("{} {score}", self.side(side)));
        scores.collect::<Vec<_>>().join(", ")
    }
}

const fn what_is_paid(batida: Option<Batida>) -> &'static str {
    match batida {
        Some(Batida::Carroca) => "a carroça",
        Some(Batida::LaELo) => "a lá-e-lô",
        Some(Batida::Cruzada) => "a cruzada",
        Some(Batida::Plain) | None => "the hand",
    }
}
