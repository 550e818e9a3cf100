//! Tables with friends. The server deals and referees; this browser holds only its own view.

mod api;
mod connection;
mod door;
mod emotes;
mod evidence;
mod friends;
mod invite;
mod lobby;
mod qr;
mod room;
mod seats;
mod socket;
mod table;
mod trouble;
mod visit;

pub use friends::FriendsScreen;
pub use room::RoomScreen;

/// A room's code as people type it, in the form that the server gives it.
pub fn tidy_code(typed: &str) -> String {
    // A pasted link ends in the code.
    let code = typed
        .trim()
        .trim_end_matches('/')
        .rsplit('/')
        .next()
        .unwrap_or_default();
    let signs = code.chars().filter(char::is_ascii_alphanumeric);
    signs.map(|sign| sign.to_ascii_uppercase()).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_code_reads_the_same_typed_or_pasted() {
        for typed in [
            "K7M2QX",
            " k7m-2qx ",
            "k7m 2qx",
            "https://example.org/#/room/K7M2QX/",
        ] {
            assert_eq!(super::tidy_code(typed), "K7M2QX");
        }
        assert_eq!(super::tidy_code("a?b#<c>"), "ABC");
    }
}
