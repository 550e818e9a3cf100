//! The line games as a family that the Board can show.

use dioxus::prelude::Element;
use dominoes_engine::{
    Action, Arm, HandResult, LineGames, Rules, Seat, Setting, Style, TileSet, View,
};

use super::board::BoardProps;
use super::fair::{Format1, Format2};
use super::{narration, rewind, rules_text, table, timeline};
use crate::base::characters::Character;
use crate::base::controls::Choice;
use crate::base::fair::ViewHasher;
use crate::base::family::{BoardFamily, FamilyParts};
use crate::base::language::Language;
use crate::base::playback::{Cue, PlaybackPosition};
use crate::base::rules_text::RuleSection;
use crate::base::seat_info::SeatInfo;
use crate::base::view::table_view;

table_view!(View, Action, HandResult, timeline::pacing, hand);

impl BoardFamily for LineGames {
    type TileSet = TileSet;
    type Setting = Setting;

    fn cast(style: Style) -> Vec<Character> {
        Character::cast(style)
    }

    fn cues(view: &View, language: Language, seats: &[SeatInfo]) -> Vec<Cue> {
        narration::cues(view, language, seats)
    }

    fn style_name(style: Style, language: Language) -> String {
        rules_text::style_name(style, language)
    }

    fn style_blurb(style: Style, language: Language) -> String {
        rules_text::style_blurb(style, language)
    }

    fn setting_label(setting: Setting, language: Language) -> String {
        rules_text::setting_label(setting, language)
    }

    fn value_label(setting: Setting, value: &str, language: Language) -> String {
        rules_text::value_label(setting, value, language)
    }

    fn rules_in_words(rules: &Rules, language: Language) -> Vec<RuleSection> {
        rules_text::rules_in_words(rules, language)
    }

    fn use_table(props: &BoardProps) -> Element {
        table::use_table(props)
    }
}

impl FamilyParts for LineGames {
    fn ends(_: &View) -> Vec<String> {
        Arm::ALL.map(|arm| arm.letter().to_owned()).into()
    }

    fn choice_of(_: &View, action: Action) -> Choice {
        table::choice_of(action)
    }

    fn turn_began_at(view: &View) -> u32 {
        let last_turn_end = view.log.iter().rfind(|entry| entry.action != Action::Draw);
        last_turn_end.map_or(0, |entry| entry.seq)
    }

    fn is_drawing(view: &View, seat: Seat) -> bool {
        let last = view.log.last();
        view.active_player_id == Some(seat)
            && view.legal_actions == [Action::Draw]
            && last.is_some_and(|entry| entry.player_id == seat && entry.action == Action::Draw)
    }

    fn rewind(view: &View, at: PlaybackPosition) -> View {
        rewind::rewind(view, at)
    }

    fn view_hasher() -> Box<dyn ViewHasher<Self>> {
        Box::new(Format2::default())
    }

    fn format_1_hasher() -> Option<Box<dyn ViewHasher<Self>>> {
        Some(Box::new(Format1::default()))
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Match, SeatSet, Secret};

    use super::*;
    use crate::base::view::TableView;

    /// A private field that views gain later fails here until it is taken out too.
    #[test]
    fn the_own_view_is_the_one_that_the_engine_gives_those_seats() {
        for (seed, &style) in (0..).zip(Style::ALL) {
            let mut game = Match::new(style.into(), Secret::new([seed; 32]));
            let seats: Vec<Seat> = game.rules().seats().collect();
            while let Some(turn) = game.turn() {
                game.apply(turn, game.legal_actions(turn)[0]).unwrap();
                let sent = game.view(SeatSet::from_iter(seats.clone()));
                let drives = &seats[..game.version() as usize % (seats.len() + 1)];
                let due = game.view(SeatSet::from_iter(drives.to_vec()));
                assert_eq!(sent.own_view(Some(drives)), due);
            }
        }
    }
}
