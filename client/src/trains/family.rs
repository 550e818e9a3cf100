//! The train games as a family that the Board can show.

use dioxus::prelude::Element;
use dominoes_engine::Seat;
use dominoes_engine::trains::{
    Action, HandResult, LogEntry, Rules, Setting, Style, TileSet, TrainGames, View,
};

use super::board::BoardProps;
use super::scene::Scene;
use super::view_hash::TrainViewHasher;
use super::{narration, pacing, rules_text, table};
use crate::base::characters::Character;
use crate::base::controls::Choice;
use crate::base::fair::ViewHasher;
use crate::base::family::{BoardFamily, FamilyParts};
use crate::base::language::Language;
use crate::base::playback::{Cue, PlaybackPosition};
use crate::base::rules_text::RuleSection;
use crate::base::seat_info::SeatInfo;
use crate::base::view::table_view;

/// No region has eight characters, so visitors join the four who play the American games.
const CAST: [Character; 8] = [
    Character::Walt,
    Character::Tess,
    Character::Dot,
    Character::Marcus,
    Character::Chepe,
    Character::Yari,
    Character::Fefa,
    Character::Caio,
];

table_view!(View, Action, HandResult, pacing::pacing, start.hand);

impl BoardFamily for TrainGames {
    type TileSet = TileSet;
    type Setting = Setting;

    fn cast(_: Style) -> Vec<Character> {
        CAST.into()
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

impl FamilyParts for TrainGames {
    fn ends(view: &View) -> Vec<String> {
        let ends = view.tableau.ends.iter();
        ends.map(|end| end.on.to_string()).collect()
    }

    fn choice_of(view: &View, action: Action) -> Choice {
        table::choice_of(&view.tableau, action)
    }

    /// A turn may have many tiles, and lasts until another seat is on turn or the hand ends.
    fn turn_began_at(view: &View) -> u32 {
        let is_earlier = |entry: &&LogEntry| {
            entry.hand != view.hand_number || Some(entry.player_id) != view.active_player_id
        };
        let before = view.log.iter().rfind(is_earlier);
        before.map_or(0, |entry| entry.seq)
    }

    /// No draw follows another (R46).
    fn is_drawing(_: &View, _: Seat) -> bool {
        false
    }

    fn rewind(view: &View, at: PlaybackPosition) -> View {
        Scene::new(view, at).to_view()
    }

    fn view_hasher() -> Box<dyn ViewHasher<Self>> {
        Box::new(TrainViewHasher::default())
    }

    fn format_1_hasher() -> Option<Box<dyn ViewHasher<Self>>> {
        None
    }
}
