//! The result of a series, for programs and for people.

use std::fmt;

use dominoes_bot::Level;
use dominoes_bot::family::BotFamily;
use dominoes_engine::family::TableRules;
use serde::Serialize;

use super::series::{Series, SeriesResult};
use crate::cli::house_rules::house_rules_text;

#[derive(Serialize)]
pub struct Report {
    /// The style, the seats and the house rules, in words.
    #[serde(skip)]
    table: String,
    a: Level,
    b: Level,
    matches: u64,
    hands: u64,
    seconds: f64,
    wins: u64,
    rate: f64,
    low: f64,
    high: f64,
    /// The matches that each side won, whoever played it.
    side_wins: Vec<u64>,
    a_ms_p50: f64,
    a_ms_p99: f64,
}

impl Report {
    pub fn new<F: BotFamily>(series: &Series<F>, result: &SeriesResult) -> Self {
        let tally = result.tally;
        let (low, high) = tally.interval();
        let milliseconds = |quantile| result.thinking.value_at_quantile(quantile) as f64 / 1e6;
        Self {
            table: describe(&series.rules),
            a: series.a,
            b: series.b,
            matches: tally.matches,
            hands: tally.hands,
            seconds: result.elapsed.as_secs_f64(),
            wins: tally.wins,
            rate: tally.rate(),
            low,
            high,
            side_wins: tally.side_wins[..series.rules.side_count()].to_vec(),
            a_ms_p50: milliseconds(0.5),
            a_ms_p99: milliseconds(0.99),
        }
    }

    fn title(&self) -> String {
        let Self { table, a, b, .. } = self;
        match self.side_wins.len() - 1 {
            1 => format!("{a} against {b}: {table}"),
            others => format!("1 {a} against {others} {b}: {table}"),
        }
    }

    fn rows(&self) -> [(String, String); 6] {
        let Self {
            a,
            matches,
            hands,
            seconds,
            wins,
            ..
        } = self;
        let percent = |share: f64| format!("{:.1}%", 100.0 * share);
        let even = percent(1.0 / self.side_wins.len() as f64);
        let by_side = self
            .side_wins
            .iter()
            .map(|&wins| percent(wins as f64 / *matches as f64));
        [
            (
                format!("{a} won"),
                format!(
                    "{} ({wins} of {matches}; even is {even})",
                    percent(self.rate)
                ),
            ),
            (
                "95% interval".into(),
                format!("{} to {}", percent(self.low), percent(self.high)),
            ),
            (
                "wins by side".into(),
                by_side.collect::<Vec<_>>().join("  "),
            ),
            (
                format!("{a} thought"),
                format!(
                    "{:.3} ms a choice (median), {:.3} ms (p99)",
                    self.a_ms_p50, self.a_ms_p99
                ),
            ),
            (
                "hands".into(),
                format!("{hands} ({:.0} a second)", *hands as f64 / seconds),
            ),
            ("time".into(), format!("{seconds:.2} s")),
        ]
    }
}

fn describe(rules: &impl TableRules) -> String {
    let (style, seats) = (rules.style(), rules.seat_count());
    format!("{style}, {seats} seats{}", house_rules_text(rules))
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.title())?;
        self.rows()
            .iter()
            .try_for_each(|(name, value)| write!(formatter, "\n  {name:16}{value}"))
    }
}
