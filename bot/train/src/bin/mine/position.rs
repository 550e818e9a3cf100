//! Positions from bots' play, and whether one has a clear answer.

use dominoes_bot::coach::{Clue, Hint, Theme, clues, explain, hint, hint_with, is_same_move};
use dominoes_bot::internals::Rng;
use dominoes_bot::{Level, decide};
use dominoes_engine::{Action, Match, Rules, Secret, View};

/// How many standard errors the answer must lead by, on each of three seeds.
const MIN_ERRORS: f32 = 5.0;
/// How much the answer must add to the chance of winning the match.
const MIN_LEAD: f32 = 0.012;

/// An endless series of first hands that `normal` plays. Each is given as the match at each of its turns.
pub fn hands(rules: Rules, seed: u64) -> impl Iterator<Item = impl Iterator<Item = Match>> {
    (0..).map(move |deal| {
        let mut rng = Rng::new(seed, deal);
        let dealt = Match::new(
            rules,
            Secret::new(std::array::from_fn(|_| rng.next_u64() as u8)),
        );
        std::iter::successors(Some(dealt), |before| {
            let mut game = before.clone();
            game.play(decide(&view(&game), Level::Normal, 0)?).ok()?;
            game.results().is_empty().then_some(game)
        })
    })
}

pub fn view(game: &Match) -> View {
    game.view(game.round().turn())
}

/// The legal moves that are not `answer`.
pub fn others(view: &View, answer: Action) -> impl Iterator<Item = Action> {
    view.legal_actions
        .iter()
        .copied()
        .filter(move |&other| !is_same_move(view, other, answer))
}

/// The best move, if hints on three seeds clearly agree on it and the hard bot plays it.
pub fn answer(view: &View) -> Option<Hint> {
    let is_clear = |hint: &Hint| hint.errors >= MIN_ERRORS && hint.lead >= MIN_LEAD;
    let first = hint(view, 101).filter(is_clear)?;
    let agrees = |hint: &Hint| hint.best == first.best && is_clear(hint);
    hint(view, 102).filter(agrees)?;
    if !is_same_move(view, decide(view, Level::Hard, 103)?, first.best) {
        return None;
    }
    hint_with(view, 104, 4).filter(agrees)
}

/// The clue that leads to `answer` all by itself, unless a more important fact speaks for another move.
pub fn sole_clue(view: &View, answer: Action) -> Option<Clue> {
    let [clue] = clues(view, answer)[..] else {
        return None;
    };
    let is_important =
        |theme| [Theme::Points, Theme::Block, Theme::Pass, Theme::Partner].contains(&theme);
    let mut for_others = others(view, answer).filter_map(|other| explain(view, answer, other));
    (is_important(clue.reason.theme()) || !for_others.any(|reason| is_important(reason.theme())))
        .then_some(clue)
}

/// The end of a line in either file: the answer, the move that its reason is against, and the position.
pub fn line(game: &Match, answer: Action, other: Action) -> String {
    let (_, mut record) = game.clone().stop();
    record.secret = None;
    record.commitment = None;
    record.names.clear();
    format!("{answer} {other} {}", record.to_link())
}
