//! `dominoes review`: a grade for every move that was a choice.

use std::process::ExitCode;

use dominoes_bot::Master;
use dominoes_bot::coach::Example;
use dominoes_bot::review::{DEFAULT_SEED, Grade, Outlook, Review, Reviewer, TurningPoint};
use dominoes_engine::trains::{self, TrainGames};
use dominoes_engine::{LineGames, Record, RecordError, Seat, Side};

use super::answer_error::AnswerError;
use super::input::{Answer, Audience, Input};
use super::terminal::json_line;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one line of JSON for each record
    #[arg(long)]
    json: bool,
    /// The seed of the sampling. One seed always gives one review
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// The bot that grades the choices
    #[arg(long, value_enum, default_value_t = Grader::Hard)]
    level: Grader,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Grader {
    /// Plays each move out with the normal bot, on deals that fit what the player had seen
    Hard,
    /// The same with master's learned model or, for rules that it has none for, on twice as many deals
    Master,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.input
        .answer_each(Audience::from_json_flag(args.json), args)
}

impl Answer<LineGames> for Args {
    type Accepted = ();

    fn accept(&self, record: &Record) -> Result<(), AnswerError> {
        if record.hands.is_empty() {
            return Err(RecordError::bad("the record has no hands to review").into());
        }
        Ok(record.replay().map(drop)?)
    }

    fn answer(&self, record: &Record, (): ()) -> Result<String, AnswerError> {
        let reviewer = Reviewer::new(record, self.seed)?;
        let reviewer = match self.level {
            Grader::Hard => reviewer,
            Grader::Master => reviewer.judged_by(Master::default()),
        };
        let review = reviewer.review();
        Ok(if self.json {
            json_line(&review.report())
        } else {
            report(record, &reviewer, &review)
        })
    }
}

impl Answer<TrainGames> for Args {
    type Accepted = std::convert::Infallible;

    fn accept(&self, _: &trains::Record) -> Result<Self::Accepted, AnswerError> {
        Err(RecordError::bad("the review grades only the line games").into())
    }

    fn answer(&self, _: &trains::Record, never: Self::Accepted) -> Result<String, AnswerError> {
        match never {}
    }
}

fn report(record: &Record, reviewer: &Reviewer, review: &Review) -> String {
    let style = record.rules.style();
    let choices = review.grades().count();
    let mut lines = vec![format!("{style}, choices graded: {choices}")];
    for (number, hand) in review.hands.iter().enumerate() {
        lines.push(deal_line(number, &hand.deal));
        for grade in &hand.grades {
            lines.push(grade_line(grade));
            if grade.mistake && grade.reason.is_none() {
                lines.extend(reviewer.example(grade).iter().flat_map(example_lines));
            }
        }
    }
    lines.push(
        "  Turning points, with side 0's chance of winning when every tile is known:".to_owned(),
    );
    lines.extend(
        review
            .turning_points(Side::default())
            .iter()
            .map(turning_line),
    );
    lines.extend(record.rules.seats().map(|seat| seat_line(seat, review)));
    lines.join("\n")
}

fn deal_line(number: usize, deal: &Outlook) -> String {
    let points = deal.points.iter().map(|points| format!("{points:.0}"));
    let points = points.collect::<Vec<_>>().join(" : ");
    format!("  Hand {number}. Played out by bots, this deal scores {points}")
}

fn grade_line(grade: &Grade) -> String {
    let Grade {
        move_index,
        best,
        loss,
        ..
    } = grade;
    let seat = grade.seat.index();
    let played = grade.played.to_string();
    let verdict = match (grade.mistake, grade.reason) {
        _ if grade.best == grade.played => "best".to_owned(),
        (false, _) => format!("{best} may be better, by {loss:.1}"),
        (true, None) => format!("MISTAKE: {best} was better, by {loss:.1}"),
        (true, Some(reason)) => format!("MISTAKE: {best} was better, by {loss:.1}: {reason}"),
    };
    format!("    move {move_index:2}  seat {seat}  {played:4}  {verdict}")
}

fn example_lines(example: &Example) -> [String; 2] {
    [&example.worse, &example.better].map(|playout| {
        let moves =
            Vec::from_iter(playout.moves.iter().map(|(_, action)| action.to_string())).join(" ");
        let gains = Vec::from_iter(playout.gains.iter().map(u32::to_string)).join(" : ");
        format!("      on a likely deal, {moves} scores {gains}")
    })
}

fn turning_line(point: &TurningPoint) -> String {
    let TurningPoint {
        hand, move_index, ..
    } = point;
    let [before, after] = [point.before, point.after].map(|chance| 100.0 * chance);
    format!("    hand {hand}, move {move_index}: from {before:.0}% to {after:.0}%")
}

fn seat_line(seat: Seat, review: &Review) -> String {
    let grades: Vec<&Grade> = review.grades().filter(|grade| grade.seat == seat).collect();
    let mistakes = grades.iter().filter(|grade| grade.mistake).count();
    let loss = grades.iter().fold(0.0, |sum, grade| sum + grade.loss);
    let seat = seat.index();
    let choices = grades.len();
    format!("  Seat {seat}: choices {choices}, mistakes {mistakes}, points given up {loss:.1}")
}
