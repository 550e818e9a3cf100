//! Screens are addressed by the URL's fragment, so the app works as static files under any path.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_engine::Seat;
use gloo_events::EventListener;
use percent_encoding::percent_decode_str;

use crate::browser;
use crate::game::AnyStyle;
use crate::room_code::tidy_code;

/// A screen. Its address may be bookmarked or shared, so it never changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Route {
    #[default]
    Start,
    Style(AnyStyle),
    MyTable,
    /// The match on this device that was last opened.
    Play,
    /// A style's match on this device.
    PlayStyle(AnyStyle),
    Friends,
    /// A table with friends, by its code.
    Room(String),
    /// The review of one of that table's matches, by its number. The reader stays at the table.
    RoomReview(String, u32),
    /// Moves a membership of a room to this device. It holds the room's code, and then a transfer
    /// code, a release code or the recovery key.
    Transfer(String, String),
    Score,
    /// A score paper, by its id.
    ScoreSheet(String),
    Learn,
    /// A lesson, by its id.
    Lesson(String),
    Puzzles,
    /// A puzzle, by its number from 1, and the theme that the next is to have, if any.
    Puzzle(usize, String),
    /// The choice at a version of a match in the history, as a puzzle.
    Mistake(String, u32),
    Daily,
    /// The daily deal of a date.
    DailyOf(String),
    /// The table of a date's daily deal. With no date, it is the table of the deal in play.
    DailyTable(String),
    Progress,
    History,
    /// A match in the history, by its id.
    Review(String),
    /// A recorded match, from one seat, as the text of `Record::to_link`.
    Replay(Seat, String),
    Preferences,
    About,
}

impl Route {
    /// The address for a link.
    pub fn href(&self) -> String {
        match self {
            Self::Start => "#/".into(),
            Self::Style(style) => format!("#/style/{style}"),
            Self::MyTable => "#/my-table".into(),
            Self::Play => "#/play".into(),
            Self::PlayStyle(style) => format!("#/play/{style}"),
            Self::Friends => "#/friends".into(),
            Self::Room(code) => format!("#/room/{code}"),
            Self::RoomReview(code, number) => format!("#/room/{code}/review/{number}"),
            Self::Transfer(code, transfer) => format!("#/move/{code}/{transfer}"),
            Self::Score => "#/score".into(),
            Self::ScoreSheet(id) => format!("#/score/{id}"),
            Self::Learn => "#/learn".into(),
            Self::Lesson(id) => format!("#/learn/{id}"),
            Self::Puzzles => "#/puzzles".into(),
            Self::Puzzle(number, theme) => format!("#/puzzles/{number}/{theme}")
                .trim_end_matches('/')
                .into(),
            Self::Mistake(id, version) => format!("#/mistake/{id}/{version}"),
            Self::Daily => "#/daily".into(),
            Self::DailyOf(date) => format!("#/daily/{date}"),
            Self::DailyTable(date) => format!("#/daily/play/{date}"),
            Self::Progress => "#/progress".into(),
            Self::History => "#/history".into(),
            Self::Review(id) => format!("#/review/{id}"),
            Self::Replay(seat, link) => format!("#/replay/{seat}/{link}"),
            Self::Preferences => "#/preferences".into(),
            Self::About => "#/about".into(),
        }
    }

    /// Reads an address. One that names no screen leads to the start screen.
    fn parse(fragment: &str) -> Self {
        // Apps escape parts of a link, and the browser escapes the spaces in one that was wrapped.
        let fragment = percent_decode_str(fragment).decode_utf8_lossy();
        let whole = without_tracking(fragment.trim_start_matches('#')).trim_matches('/');
        // A link that is picked out of a message may bring the sentence's punctuation with it.
        let path = whole.trim_end_matches(|character: char| !character.is_alphanumeric());
        match path.split_once('/').unwrap_or((path, "")) {
            ("style", id) => AnyStyle::with_id(id).map_or(Self::Start, Self::Style),
            ("my-table", "") => Self::MyTable,
            ("play", "") => Self::Play,
            ("play", id) => AnyStyle::with_id(id).map_or(Self::Start, Self::PlayStyle),
            ("friends", "") => Self::Friends,
            ("room", rest) => {
                let (code, number) = rest.split_once("/review/").unwrap_or((rest, ""));
                match (tidy_code(code), number.parse()) {
                    (code, _) if code.is_empty() => Self::Start,
                    (code, Ok(number)) => Self::RoomReview(code, number),
                    (code, Err(_)) => Self::Room(code),
                }
            }
            ("move", rest) => {
                let (code, transfer) = rest.split_once('/').unwrap_or((rest, ""));
                Self::Transfer(tidy_code(code), transfer.into())
            }
            ("score", "") => Self::Score,
            ("score", id) => Self::ScoreSheet(id.into()),
            ("learn", "") => Self::Learn,
            ("learn", id) => Self::Lesson(id.into()),
            ("puzzles", rest) => {
                let (number, theme) = rest.split_once('/').unwrap_or((rest, ""));
                number
                    .parse()
                    .map_or(Self::Puzzles, |number| Self::Puzzle(number, theme.into()))
            }
            ("mistake", rest) => {
                let (id, version) = rest.split_once('/').unwrap_or_default();
                version
                    .parse()
                    .map_or(Self::Puzzles, |version| Self::Mistake(id.into(), version))
            }
            ("daily", "") => Self::Daily,
            ("daily", rest) => match rest.strip_prefix("play") {
                Some(date) => Self::DailyTable(date.trim_start_matches('/').into()),
                None => Self::DailyOf(rest.into()),
            },
            ("progress", "") => Self::Progress,
            ("history", "") => Self::History,
            ("review", id) => Self::Review(id.into()),
            ("replay", _) => {
                // A record's text may itself end in `-` or `_`.
                let (_, rest) = whole.split_once('/').unwrap_or_default();
                let (seat, link) = rest.split_once('/').unwrap_or(("", rest));
                Self::Replay(seat.parse().unwrap_or(Seat::ALL[0]), link.into())
            }
            ("preferences", "") => Self::Preferences,
            ("about", "") => Self::About,
            _ => Self::Start,
        }
    }

    /// Goes to this screen, as a link would.
    pub fn go(&self) {
        let _ = browser::window().location().set_hash(&self.href());
    }

    /// Goes to this screen in place of the present one, which Back then skips.
    pub fn redirect(&self) {
        let _ = browser::window().location().replace(&self.href());
    }

    fn current() -> Self {
        Self::parse(&browser::window().location().hash().unwrap_or_default())
    }
}

/// Some apps add their parameters to the very end of a link, fragment and all.
fn without_tracking(path: &str) -> &str {
    path.split(['?', '&', '#']).next().unwrap_or_default()
}

/// The screen that the address bar names.
pub fn use_route() -> Route {
    let mut route = use_signal(Route::current);
    use_hook(|| {
        let window = browser::window();
        Rc::new(EventListener::new(&window, "hashchange", move |_| {
            route.set(Route::current());
        }))
    });
    route()
}

#[cfg(test)]
mod tests {
    use dominoes_engine::Style;

    use super::*;

    #[test]
    fn an_address_leads_back_to_its_screen() {
        let styles = AnyStyle::all().into_iter().map(Route::Style);
        let others = [
            Route::MyTable,
            Route::Play,
            Route::PlayStyle(Style::PuertoRican200.into()),
            Route::Friends,
            Route::Room("K7M2QX".into()),
            Route::RoomReview("K7M2QX".into(), 12),
            Route::Transfer("K7M2QX".into(), "ACDE3479".into()),
            Route::Score,
            Route::ScoreSheet("1-2".into()),
            Route::Learn,
            Route::Lesson("pass".into()),
            Route::Puzzles,
            Route::Puzzle(7, String::new()),
            Route::Puzzle(7, "block".into()),
            Route::Mistake("1-2".into(), 30),
            Route::Daily,
            Route::DailyOf("2027-01-31".into()),
            Route::DailyTable("2027-01-31".into()),
            Route::DailyTable(String::new()),
            Route::Progress,
            Route::History,
            Route::Review("1-2".into()),
            Route::Replay(Seat::ALL[2], "AQ-_".into()),
            Route::Preferences,
            Route::About,
        ];
        for route in styles.chain(others) {
            assert_eq!(Route::parse(&route.href()), route);
            for added in ["/", "?fbclid=a/b", "&utm_source=x", "%3Fs=1", "#top"] {
                assert_eq!(Route::parse(&(route.href() + added)), route, "{added}");
            }
            assert_eq!(Route::parse(&route.href().replace('/', "%2F")), route);
        }
    }

    #[test]
    fn a_sentences_punctuation_is_no_part_of_an_address() {
        for added in [".", ").", "%22", "%C2%BB", "_"] {
            let route = Route::parse(&format!("#/style/cuban{added}"));
            assert_eq!(route, Route::Style(Style::Cuban.into()));
        }
    }

    #[test]
    fn a_space_in_a_link_reaches_its_reader_as_a_space() {
        let link = Route::Replay(Seat::ALL[0], "AQ B".into());
        assert_eq!(Route::parse("#/replay/p1/AQ%20B"), link);
    }

    #[test]
    fn an_unknown_address_leads_to_the_start() {
        for fragment in ["", "#", "#/style/chess", "#/play/more", "#/%ff/ñ"] {
            assert_eq!(Route::parse(fragment), Route::Start);
        }
    }
}
