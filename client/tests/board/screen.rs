//! A fake of a host's page.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use dioxus::core::NoOpMutations;
use dioxus::prelude::*;
use dominoes_client::family::{Advice, Board, BoardFamily, Shown};
use dominoes_client::{Bookmark, Language, Playback, Preferences, SeatInfo};
use dominoes_engine::family::{self, Family};
use dominoes_engine::{LineGames, Match, Rules, Seat, Secret};

pub const ME: Seat = Seat::ALL[0];

/// What the host hands the Board.
#[derive(Clone)]
pub struct Inputs<F: BoardFamily = LineGames> {
    pub view: F::View,
    pub language: Language,
    pub preferences: Preferences,
    pub playback: Playback,
    pub seats: Vec<SeatInfo>,
    pub team_names: Vec<String>,
    pub drives: Option<Vec<Seat>>,
    pub hotseat: bool,
    pub busy: bool,
    pub show_moves: bool,
    pub advice: Option<Advice<F>>,
    pub resume: Option<Bookmark>,
    pub has_tool: bool,
    pub highlighted: F::TileSet,
    pub show_lacks: bool,
    pub notice: Option<String>,
}

#[derive(Clone)]
struct Shared<F: BoardFamily> {
    inputs: Rc<RefCell<Inputs<F>>>,
    settled: Rc<RefCell<Vec<u32>>>,
    bookmark: Rc<Cell<Option<Bookmark>>>,
}

fn host<F: BoardFamily>(
    Shared {
        inputs,
        settled,
        bookmark,
    }: Shared<F>,
) -> Element {
    let inputs = inputs.borrow().clone();
    rsx! {
        Board::<F> {
            view: inputs.view,
            language: inputs.language,
            preferences: inputs.preferences,
            playback: inputs.playback,
            seats: inputs.seats,
            team_names: inputs.team_names,
            drives: inputs.drives,
            hotseat: inputs.hotseat,
            busy: inputs.busy,
            show_moves: inputs.show_moves,
            advice: inputs.advice,
            resume: inputs.resume,
            highlighted: inputs.highlighted,
            show_lacks: inputs.show_lacks,
            notice: inputs.notice,
            on_shown: move |at| bookmark.set(Some(at)),
            embed_styles: false,
            on_settled: move |version| settled.borrow_mut().push(version),
            tools: rsx! { if inputs.has_tool { Tool {} } },
            button { "Play again" }
        }
    }
}

/// A host's own component, which says what it is told of the table.
#[component]
fn Tool() -> Element {
    let view = Shown::<LineGames>::get().unwrap().view();
    rsx! { "Hand {view.hand_number} at {view.version}, with {view.legal_actions.len()} moves" }
}

pub type Screen = ScreenOf<LineGames>;

pub struct ScreenOf<F: BoardFamily> {
    dom: VirtualDom,
    shared: Shared<F>,
}

impl<F: BoardFamily> ScreenOf<F> {
    pub fn new(view: F::View) -> Self {
        Self::with(view, |_| {})
    }

    pub fn with(view: F::View, adjust: impl FnOnce(&mut Inputs<F>)) -> Self {
        let mut inputs = Inputs {
            view,
            language: Language::English,
            preferences: Preferences::default(),
            playback: Playback::Live,
            seats: Vec::new(),
            team_names: Vec::new(),
            drives: None,
            hotseat: false,
            busy: false,
            show_moves: false,
            advice: None,
            resume: None,
            has_tool: false,
            highlighted: Default::default(),
            show_lacks: true,
            notice: None,
        };
        adjust(&mut inputs);
        let shared = Shared {
            inputs: Rc::new(inputs.into()),
            settled: Rc::default(),
            bookmark: Rc::default(),
        };
        let mut dom = VirtualDom::new_with_props(host::<F>, shared.clone());
        dom.rebuild_in_place();
        let mut screen = Self { dom, shared };
        screen.play_out();
        screen
    }

    /// Hands over another view, and returns the `seq` of each moment that is then shown.
    pub fn show(&mut self, view: F::View) -> Vec<u32> {
        self.change(|inputs| inputs.view = view)
    }

    /// As `show`, for any of the props.
    pub fn change(&mut self, adjust: impl FnOnce(&mut Inputs<F>)) -> Vec<u32> {
        adjust(&mut self.shared.inputs.borrow_mut());
        self.dom.mark_dirty(ScopeId::APP);
        self.play_out()
    }

    /// Outside a browser the Board's pauses take no time, so each turn of the loop can show a move.
    fn play_out(&mut self) -> Vec<u32> {
        let mut shown = Vec::new();
        let mut unchanged = 0;
        while unchanged < 4 {
            self.dom.render_immediate(&mut NoOpMutations);
            let seq = self.attribute("data-seq").parse().unwrap();
            unchanged = if shown.last() == Some(&seq) {
                unchanged + 1
            } else {
                0
            };
            shown.push(seq);
        }
        shown.dedup();
        shown
    }

    pub fn html(&self) -> String {
        dioxus_ssr::render(&self.dom)
    }

    pub fn phase(&self) -> String {
        self.attribute("data-phase")
    }

    pub fn count(&self, class: &str) -> usize {
        self.html().matches(&format!("class=\"{class}\"")).count()
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        self.shared.bookmark.get()
    }

    pub fn settled(&self) -> Vec<u32> {
        self.shared.settled.borrow().clone()
    }

    fn attribute(&self, name: &str) -> String {
        let html = self.html();
        let (_, rest) = html.split_once(&format!("{name}=")).unwrap();
        rest.split([' ', '>'])
            .next()
            .unwrap()
            .trim_matches('"')
            .to_owned()
    }
}

pub fn deal(rules: impl Into<Rules>, seed: u8) -> Match {
    Match::new(rules.into(), Secret::new([seed; 32]))
}

/// Plays on in a fixed way until `stop` holds or the match ends.
pub fn play_until<F: Family>(
    game: &mut family::Match<F>,
    stop: impl Fn(&family::Match<F>) -> bool,
) {
    while let Some(seat) = game.turn().filter(|_| !stop(game)) {
        let legal = game.legal_actions(seat);
        game.apply(seat, legal[game.version() as usize % legal.len()])
            .unwrap();
    }
}

/// The first position, over one deal after another, where `wanted` holds.
pub fn find_position(rules: impl Into<Rules> + Copy, wanted: impl Fn(&Match) -> bool) -> Match {
    let games = (0..=u8::MAX).map(|seed| {
        let mut game = deal(rules, seed);
        play_until(&mut game, &wanted);
        game
    });
    games
        .into_iter()
        .find(&wanted)
        .expect("some deal gets there")
}

pub fn my_turn_after(actions: u32) -> impl Fn(&Match) -> bool {
    move |game| game.version() >= actions && game.turn() == Some(ME)
}

pub fn hand_just_ended(game: &Match) -> bool {
    game.results()
        .last()
        .is_some_and(|result| result.seq == game.version())
}
