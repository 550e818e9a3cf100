//! What a family of games gives to the Board.

use std::fmt::Debug;

use dioxus::prelude::Element;
use dominoes_engine::family::{Family, TableRules};
use dominoes_engine::{Seat, Tile};

use super::board::BoardProps;
use super::characters::Character;
use super::controls::Choice;
use super::fair::ViewHasher;
use super::language::Language;
use super::playback::{Cue, PlaybackPosition};
use super::rules_text::RuleSection;
use super::seat_info::SeatInfo;
use super::view::TableView;

type StyleOf<F> = <<F as Family>::Rules as TableRules>::Style;

/// A family of games that the Board can show. Each function is also a plain one beside the
/// family's own Board, such as [`style_name`](crate::style_name).
#[expect(private_bounds, reason = "only this crate implements the trait")]
pub trait BoardFamily: FamilyParts {
    /// A set of the family's tiles.
    type TileSet: Copy + Debug + Default + Eq + FromIterator<Tile> + IntoIterator<Item = Tile>;
    /// One rule that a table can change.
    type Setting: Copy + Debug + Eq + 'static;

    /// Characters for a style's bots: at least one for each seat.
    fn cast(style: StyleOf<Self>) -> Vec<Character>;

    /// The cue of every action in a view's log, for audits. `seats` is as for the Board, or empty.
    fn cues(view: &Self::View, language: Language, seats: &[SeatInfo]) -> Vec<Cue>;

    /// A style's name.
    fn style_name(style: StyleOf<Self>, language: Language) -> String;

    /// A line that tells a style from the others.
    fn style_blurb(style: StyleOf<Self>, language: Language) -> String;

    /// A setting's name, for a form.
    fn setting_label(setting: Self::Setting, language: Language) -> String;

    /// The name of one of a setting's values.
    fn value_label(setting: Self::Setting, value: &str, language: Language) -> String;

    /// How a table plays, made from its settings alone.
    fn rules_in_words(rules: &Self::Rules, language: Language) -> Vec<RuleSection>;

    /// Draws one match. It calls hooks, and only the Board calls it.
    #[doc(hidden)]
    fn use_table(props: &BoardProps<Self>) -> Element;
}

/// What the shared code asks of a family, and hosts do not see.
pub(crate) trait FamilyParts:
    Family<
    View: TableView<Action = <Self as Family>::Action, HandResult = <Self as Family>::HandResult>,
>
{
    /// The `data-arm` attribute of each end that a move of `view` can name.
    fn ends(view: &Self::View) -> Vec<String>;

    /// One of the legal actions of `view`, as the player makes it.
    fn choice_of(view: &Self::View, action: Self::Action) -> Choice;

    /// The version at which the present turn began. A shared screen is taken once for each turn.
    fn turn_began_at(view: &Self::View) -> u32;

    /// Whether `seat` has drawn and must draw again, though the table may have yet to show it.
    fn is_drawing(view: &Self::View, seat: Seat) -> bool;

    /// `view` without anything that came after `at`. No move is legal in a past moment.
    fn rewind(view: &Self::View, at: PlaybackPosition) -> Self::View;

    /// What hashes the views that a witness notes.
    fn view_hasher() -> Box<dyn ViewHasher<Self>>;

    /// What hashed them in a witness's first format, if the family is that old.
    fn format_1_hasher() -> Option<Box<dyn ViewHasher<Self>>>;
}
