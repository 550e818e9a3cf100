//! `dominoes review`: a grade for every move that was a choice.

use std::process::ExitCode;

use dominoes_bot::Master;
use dominoes_bot::coach::Example;
use dominoes_bot::family::{BotFamily, Grade, Review, ReviewFamily, Reviewer};
use dominoes_bot::review::{DEFAULT_SEED, Outlook, TurningPoint};
use dominoes_engine::family::{Match, Record, TableRules};
use dominoes_engine::trains::TrainGames;
use dominoes_engine::{LineGames, RecordError, Seat};

use super::answer_error::AnswerError;
use super::input::{Answer, Audience, Input};
use super::names::name_of;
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
    /// The same with master's learned model or, for rules that it has none for, on twice as many deals.
    /// In a train game, the same as hard
    Master,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.input
        .answer_each(Audience::from_json_flag(args.json), args)
}

/// What the command does differently for each family.
trait Reviewed: ReviewFamily {
    /// How many characters the longest move has, but for a hand-over.
    const MOVE_WIDTH: usize;

    fn with_grader(reviewer: Reviewer<Self>, grader: Grader) -> Reviewer<Self>;

    /// The lines that show how a mistake with no reason turns out.
    fn example(reviewer: &Reviewer<Self>, grade: &Grade<Self>) -> Vec<String>;
}

impl Reviewed for LineGames {
    const MOVE_WIDTH: usize = "6-5L".len();

    fn with_grader(reviewer: Reviewer<Self>, grader: Grader) -> Reviewer<Self> {
        match grader {
            Grader::Hard => reviewer,
            Grader::Master => reviewer.judged_by(Master::default()),
        }
    }

    fn example(reviewer: &Reviewer<Self>, grade: &Grade<Self>) -> Vec<String> {
        Vec::from_iter(reviewer.example(grade).iter().flat_map(example_lines))
    }
}

impl Reviewed for TrainGames {
    const MOVE_WIDTH: usize = "12-10@12-11".len();

    fn with_grader(reviewer: Reviewer<Self>, _: Grader) -> Reviewer<Self> {
        reviewer
    }

    fn example(_: &Reviewer<Self>, _: &Grade<Self>) -> Vec<String> {
        Vec::new()
    }
}

impl<F: Reviewed> Answer<F> for Args {
    type Accepted = ();

    fn accept(&self, record: &Record<F>) -> Result<(), AnswerError> {
        if record.hands.is_empty() {
            return Err(RecordError::bad("the record has no hands to review").into());
        }
        Ok(record.replay().map(drop)?)
    }

    fn answer(&self, record: &Record<F>, (): ()) -> Result<String, AnswerError> {
        let reviewer = F::with_grader(Reviewer::new(record, self.seed)?, self.level);
        let review = reviewer.review();
        Ok(if self.json {
            json_line(&review.report())
        } else {
            report(&record.opening()?, &reviewer, &review)
        })
    }
}

fn report<F: Reviewed>(game: &Match<F>, reviewer: &Reviewer<F>, review: &Review<F>) -> String {
    let rules = game.rules();
    let seats = Vec::from_iter((0..rules.seat_count()).filter_map(Seat::new));
    let names = Vec::from_iter(seats.iter().map(|&seat| name_of(game.names(), seat)));
    let style = rules.style();
    let choices = review.grades().count();
    let mut lines = vec![format!("{style}, choices graded: {choices}")];
    for (number, hand) in (1..).zip(&review.hands) {
        lines.push(deal_line(number, &hand.deal));
        for grade in &hand.grades {
            lines.push(grade_line(grade, &names));
            if grade.mistake && grade.reason.is_none() {
                lines.extend(F::example(reviewer, grade));
            }
        }
    }
    lines.push(format!(
        "  Turning points, with {}'s chance of winning when every tile is known:",
        names[0]
    ));
    let turning_points = review.turning_points(F::side_of(rules, seats[0]));
    lines.extend(turning_points.iter().map(turning_line));
    lines.extend(
        seats
            .iter()
            .map(|&seat| seat_line(seat, &names[seat.index()], review)),
    );
    lines.join("\n")
}

fn deal_line(number: usize, deal: &Outlook) -> String {
    let points = deal.points.iter().map(|points| format!("{points:.0}"));
    let points = points.collect::<Vec<_>>().join(" : ");
    format!("  Hand {number}. Played out by bots, this deal scores {points}")
}

fn grade_line<F: Reviewed>(grade: &Grade<F>, names: &[String]) -> String {
    let Grade { best, loss, .. } = grade;
    let (number, name) = (grade.move_index + 1, &names[grade.seat.index()]);
    let played = grade.played.to_string();
    let verdict = match (grade.mistake, grade.reason) {
        _ if grade.best == grade.played => "best".to_owned(),
        // The best move goes by the chance of winning, and need not have more points.
        (false, _) if *loss < 0.05 => format!("{best} may be better"),
        (false, _) => format!("{best} may be better, by {loss:.1}"),
        (true, None) => format!("MISTAKE: {best} was better, by {loss:.1}"),
        (true, Some(reason)) => format!("MISTAKE: {best} was better, by {loss:.1}: {reason}"),
    };
    let width = F::MOVE_WIDTH;
    let longest = names
        .iter()
        .map(|name| name.chars().count())
        .max()
        .unwrap_or(0);
    format!("    move {number:2}  {name:longest$}  {played:width$}  {verdict}")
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
    let (hand, number) = (point.hand + 1, point.move_index + 1);
    let [before, after] = [point.before, point.after].map(|chance| 100.0 * chance);
    format!("    hand {hand}, move {number}: from {before:.0}% to {after:.0}%")
}

fn seat_line<F: BotFamily>(seat: Seat, name: &str, review: &Review<F>) -> String {
    let grades: Vec<_> = review.grades().filter(|grade| grade.seat == seat).collect();
    let mistakes = grades.iter().filter(|grade| grade.mistake).count();
    let loss = grades.iter().fold(0.0, |sum, grade| sum + grade.loss);
    let choices = grades.len();
    format!("  {name}: choices {choices}, mistakes {mistakes}, points given up {loss:.1}")
}
