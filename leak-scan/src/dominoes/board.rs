//! Everything that the Board makes of a view. This is code under test.

use dioxus::prelude::*;
use dominoes_client::family::{Board, BoardFamily};
use dominoes_client::{Character, Language, Playback, Preferences, SeatInfo};
use dominoes_engine::family::{Match, TableRules};
use dominoes_engine::trains::TileSet;
use game_leak_scan::{Channel, Message, Viewer};

use super::channels::{json, view_of};
use super::family::{AuditedFamily, ChannelReader};

const TALK: &str = "table talk, announcements, sounds and pauses";
const HTML: &str = "the Board's rendered HTML, live or as a still";

pub(super) fn readers<F: AuditedFamily + BoardFamily>() -> [ChannelReader<F>; 2] {
    let spoken = Channel::new("talk", TALK).sampled(25).mixing_rounds();
    let drawn = Channel::new("html", HTML).sampled(50).mixing_rounds();
    [(spoken, talk), (drawn.read_as(readable), html)]
}

/// How the screen is set up. It changes from step to step, and is the same in every twin.
#[derive(Clone, PartialEq)]
struct Screen<F: BoardFamily> {
    view: F::View,
    language: Language,
    preferences: Preferences,
    seats: Vec<SeatInfo>,
    hotseat: bool,
    show_moves: bool,
    highlighted: F::TileSet,
    playback: Playback,
}

impl<F: AuditedFamily + BoardFamily> Screen<F> {
    fn new(game: &Match<F>, viewer: Viewer) -> Self {
        let step = game.version() as usize + viewer.seats().sum::<usize>();
        let switch = |bit: usize| step >> bit & 1 == 1;
        let mut preferences = Preferences::default();
        preferences.hints = Some(switch(1));
        preferences.coloured_pips = switch(2);
        preferences.numerals = switch(3);
        preferences.every_play = Some(!switch(5));
        let seat = |index: usize| {
            let mut info = SeatInfo::default();
            let character = Character::ALL[(step + index) % Character::ALL.len()];
            info.character = (!switch(3) || !viewer.holds(index)).then_some(character);
            info
        };
        Self {
            view: view_of(game, viewer),
            language: Language::ALL[step % Language::ALL.len()],
            preferences,
            seats: (0..game.rules().seat_count()).map(seat).collect(),
            hotseat: viewer.seats().count() > 1 && switch(4),
            show_moves: switch(0),
            highlighted: TileSet::suit((step % 7) as u8).iter().collect(),
            playback: [Playback::Live, Playback::StillAtResult, Playback::Live][step % 3],
        }
    }
}

fn talk<F: AuditedFamily + BoardFamily>(game: &Match<F>, viewer: Viewer) -> Vec<Message> {
    let screen = Screen::new(game, viewer);
    let cues = F::cues(&screen.view, screen.language, &screen.seats);
    vec![Message::new(json(&cues))]
}

fn html<F: AuditedFamily + BoardFamily>(game: &Match<F>, viewer: Viewer) -> Vec<Message> {
    vec![Message::new(render(board, Screen::new(game, viewer)))]
}

fn board<F: BoardFamily>(screen: Screen<F>) -> Element {
    rsx! {
        Board::<F> {
            view: screen.view,
            language: screen.language,
            preferences: screen.preferences,
            seats: screen.seats,
            hotseat: screen.hotseat,
            show_moves: screen.show_moves,
            highlighted: screen.highlighted,
            emotes: vec!["👋 Hello".to_owned()],
            playback: screen.playback,
            embed_styles: false,
        }
    }
}

pub(super) fn render<P: Clone + 'static>(root: fn(P) -> Element, props: P) -> String {
    let mut dom = VirtualDom::new_with_props(root, props);
    dom.rebuild_in_place();
    dioxus_ssr::render(&dom)
}

/// The page without its path data, where `6-3` is a curve, and with each drawn face named.
fn readable(html: &str) -> String {
    let mut pieces = html.split(" d=\"");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    text.extend(pieces.filter_map(|piece| Some(piece.split_once('"')?.1)));

    let halves = html.split("data-pips=\"").skip(1);
    let halves: Vec<_> = halves.filter_map(|rest| rest.split('"').next()).collect();
    text.extend(
        halves
            .chunks(2)
            .map(|face| format!(" drawn: {}", face.join("-"))),
    );
    text
}
