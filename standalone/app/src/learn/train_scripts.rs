//! The lessons of Mexican Train and Chicken Foot. Each is one hand for three, with fewer tiles than
//! usual, so that the table fits under the lesson's words on a small phone.

use dominoes_engine::trains::Style;

use super::script::Highlight::{Nothing, Part, Tiles};
use super::script::StepTask::{Move, Picture, Read, ReadResult};
use super::script::{LEARNER, Script, step};
use crate::game::Game;

pub const TRAIN_SCRIPTS: [&Script; 2] = [&MEXICAN_TRAIN, &CHICKEN_FOOT];

#[rustfmt::skip]
const MEXICAN_TRAIN: Script = Script {
    lesson: "mexican-train",
    style: Game::Trains(Style::MexicanTrain),
    seats: 3,
    options: &[("tiles", "7")],
    leader: Some(LEARNER),
    deals: &["12-5 12-9 10-6 6-6 7-6 3-1 9-7 / 12-3 7-3 10-5 7-1 11-0 1-1 4-3 / \
              12-8 9-4 11-4 2-0 5-0 6-4 10-9 / 8-2 3-2 10-2 6-5"],
    steps: &[
        step("pips", "", Picture("12-5 7-0 12-12"), Nothing),
        step("goal", "", Read, Part("rack")),
        step("engine", "", Read, Part("engine")),
        step("own", "", Move("12-5@p1"), Part("p1")),
        step("mexican", "12-3@p2 12-8@p3", Move("12-9@m"), Part("m")),
        step("draw", "7-3@p2 9-4@m", Move("draw"), Nothing),
        step("pass", "", Move("pass"), Nothing),
        step("marker", "", Read, Part("p1")),
        step("marker-off", "10-5@p1 11-4@m", Move("10-6@p1"), Part("p1")),
        step("marked", "7-1@p2 draw pass", Move("8-2@p3"), Part("p3")),
        step("double", "11-0@m 2-0@p3", Move("6-6@p1"), Nothing),
        step("cover", "", Move("7-6@p1"), Nothing),
        step("open-double", "1-1@p2 draw pass draw pass", Move("3-1@p2"), Nothing),
        step("out", "4-3@p2 5-0@p3", Move("9-7@p1"), Nothing),
        step("score", "", ReadResult, Nothing),
        step("ready", "", Picture("3-3 12-3 12-7"), Nothing),
    ],
};

#[rustfmt::skip]
const CHICKEN_FOOT: Script = Script {
    lesson: "chicken-foot",
    style: Game::Trains(Style::ChickenFoot),
    seats: 3,
    options: &[("tiles", "6")],
    leader: Some(LEARNER),
    deals: &["9-9 9-4 7-5 4-4 8-5 3-1 / 9-2 9-6 6-2 8-4 0-0 3-0 / \
              9-7 3-2 6-3 4-1 5-2 4-3 / 7-4 9-3 7-6 9-8"],
    steps: &[
        step("pips", "", Picture("9-4 7-0 6-6"), Nothing),
        step("goal", "", Read, Part("rack")),
        step("engine", "", Read, Tiles("9-9")),
        step("arm", "9-2@9-9 9-7@9-9", Move("9-4@9-9"), Nothing),
        step("any-end", "9-6@9-9 3-2@9-2", Move("7-5@9-7"), Tiles("9-7")),
        step("ends", "6-2@9-6 6-3@3-2", Read, Tiles("9-4 7-5 6-2 6-3")),
        step("foot", "", Move("4-4@9-4"), Tiles("9-4")),
        step("draw", "8-4@4-4 4-1@4-4", Move("draw"), Nothing),
        step("toe", "", Move("7-4@4-4"), Nothing),
        step("toes", "draw pass 5-2@7-5", Move("8-5@8-4"), Tiles("8-4 4-1 7-4")),
        step("out", "draw 7-6@7-4 draw pass", Move("3-1@4-1"), Nothing),
        step("score", "", ReadResult, Nothing),
        step("double-blank", "", Picture("0-0"), Nothing),
        step("ready", "", Picture("3-3 9-3 5-3"), Nothing),
    ],
};

#[cfg(test)]
mod tests {
    use dominoes_engine::trains::{Match, OpenDouble, Outcome, TOES, TileSet};
    use dominoes_engine::{Seat, Tile};

    use super::super::script::tiles;
    use super::*;

    const NEXT: Seat = Seat::ALL[1];

    fn at(script: &Script, name: &str) -> Match {
        let index = script.steps.iter().position(|step| step.name == name);
        script.game_at(index.unwrap(), &[]).trains().unwrap()
    }

    fn legal(game: &Match) -> Vec<String> {
        let actions = game.legal_actions(LEARNER).into_iter();
        actions.map(|action| action.to_string()).collect()
    }

    fn held(game: &Match) -> TileSet {
        game.round().hand(LEARNER)
    }

    /// Each end's number, in the tableau's order.
    fn ends(game: &Match) -> Vec<u8> {
        game.round()
            .public()
            .ends()
            .iter()
            .map(|end| end.number)
            .collect()
    }

    /// Each double that waits, with how many tiles it needs.
    fn waiting(game: &Match) -> Vec<(String, u8)> {
        let doubles = game.round().public().open_doubles().iter();
        let need = |double: &OpenDouble| (double.tile.to_string(), double.needs);
        doubles.map(need).collect()
    }

    fn assert_learner_went_out(game: &Match, scores: [u32; 3]) {
        let [result] = game.results() else {
            panic!("one hand has ended");
        };
        assert_eq!(result.outcome, Outcome::Domino);
        assert_eq!(result.winner_id, Some(LEARNER));
        assert_eq!(game.scores(), scores);
    }

    #[test]
    fn the_lessons_change_no_rule_but_the_number_of_tiles() {
        for script in TRAIN_SCRIPTS {
            let changed = script.rules().options().into_iter().map(|(id, _)| id);
            assert_eq!(Vec::from_iter(changed), ["tiles"]);
            assert_eq!(script.lesson, script.style.id());
        }
    }

    #[test]
    fn the_words_of_mexican_train_are_true_of_its_table() {
        let at = |name| at(&MEXICAN_TRAIN, name);
        let marked = |name| {
            let round = *at(name).round().public();
            let seats = Seat::ALL[..3].iter();
            Vec::from_iter(seats.map(|&seat| round.markers().contains(seat)))
        };
        assert_eq!(at("engine").rules().set().tiles().len(), 91);
        assert_eq!(ends(&at("engine")), [12; 4]);
        assert_eq!(ends(&at("mexican")), [5, 3, 8, 12]);
        // The learner's sevens match only a train that is closed.
        assert_eq!(ends(&at("draw")), [5, 7, 8, 4]);
        assert!(!(held(&at("draw")) & TileSet::suit(7)).is_empty());
        assert_eq!(legal(&at("draw")), ["draw"]);
        assert_eq!(
            held(&at("pass")) - held(&at("draw")),
            tiles("8-2").collect()
        );
        assert_eq!(legal(&at("pass")), ["pass"]);
        assert_eq!(marked("pass"), [false; 3]);
        assert_eq!(marked("marker"), [true, false, false]);
        assert_eq!(marked("marker-off"), [true, false, false]);
        assert_eq!(ends(&at("marker-off"))[0], 10);
        assert_eq!(marked("marked"), [false, false, true]);
        assert_eq!(waiting(&at("cover")), [("6-6".into(), 1)]);
        assert_eq!(legal(&at("cover")), ["7-6@p1"]);
        assert_eq!(waiting(&at("open-double")), [("1-1".into(), 1)]);
        assert_eq!(legal(&at("open-double")), ["3-1@p2"]);
        assert_eq!(legal(&at("out")), ["9-7@p1"]);
        assert_learner_went_out(&at("score"), [0, 12, 45]);
    }

    #[test]
    fn the_words_of_chicken_foot_are_true_of_its_table() {
        let at = |name| at(&CHICKEN_FOOT, name);
        let start = at("engine").view(LEARNER).deals[0].start;
        assert_eq!(start.engine_holder_id, Some(LEARNER));
        assert_eq!(at("engine").rules().set().tiles().len(), 55);
        assert_eq!(waiting(&at("engine")), [("9-9".into(), 4)]);
        assert_eq!(legal(&at("arm")), ["9-4@9-9"]);
        assert_eq!(
            (ends(&at("any-end")).len(), waiting(&at("any-end"))),
            (4, vec![])
        );
        assert_eq!(waiting(&at("draw")), [("4-4".into(), TOES - 2)]);
        assert_eq!(legal(&at("draw")), ["draw"]);
        assert_eq!(legal(&at("toe")), ["7-4@4-4"]);
        assert_eq!((ends(&at("toes")).len(), waiting(&at("toes"))), (6, vec![]));
        assert_eq!(legal(&at("out")), ["3-1@4-1"]);
        let game = at("score");
        assert_learner_went_out(&game, [0, 65, 24]);
        let next = game.results()[0].showdown[NEXT.index()];
        assert!(next.tiles.contains(Tile::DOUBLE_BLANK));
        assert_eq!(next.pips - next.tiles.pips(), 50);
    }
}
