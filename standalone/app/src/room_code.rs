//! Finding a room's code, or the secret that moves a membership, in what somebody typed or pasted.

/// How many characters a room's code has.
pub const CODE_LENGTH: usize = 6;
/// The limit of a field for a code or a secret, which is long enough for a pasted link.
pub const FIELD_LIMIT: usize = 200;

/// The room's code in `typed`, in the form that the server gives it.
pub fn tidy_code(typed: &str) -> String {
    let in_link = ["/room/", "/t/"]
        .into_iter()
        .find_map(|mark| typed.rsplit_once(mark));
    let text = in_link.and_then(|(_, rest)| rest.split(ends_a_code).next());
    let text = text.unwrap_or(typed);
    let is_whole = |code: &String| code.len() == CODE_LENGTH;
    let last_word = || text.split_whitespace().map(normalised).rfind(is_whole);
    Some(normalised(text))
        .filter(is_whole)
        .or_else(last_word)
        .unwrap_or_else(|| normalised(text))
}

/// A transfer code, release code or recovery key, in the form that the server gives it.
pub fn tidy_secret(typed: &str) -> String {
    let in_link = typed.rsplit_once("/move/").and_then(|(_, rest)| {
        let (_, rest) = rest.split_once('/')?;
        rest.split(ends_a_code).next()
    });
    normalised(in_link.unwrap_or(typed))
}

fn ends_a_code(character: char) -> bool {
    "/?#&".contains(character) || character.is_whitespace()
}

fn normalised(text: &str) -> String {
    let characters = text.chars().filter(char::is_ascii_alphanumeric);
    characters
        .map(|character| character.to_ascii_uppercase())
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_code_reads_the_same_typed_or_pasted() {
        for typed in [
            "K7M2QX",
            " k7m-2qx ",
            "k7m 2qx",
            "Table K7M2QX",
            "Código de la mesa: k7m2qx.",
            "https://example.org/#/room/K7M2QX/",
            "https://example.org/?fbclid=IwAR3x#/room/K7M2QX",
            "https://example.org/#/room/K7M2QX?fbclid=IwAR3x",
            "Come and play! https://example.org/t/K7M2QX?fbclid=IwAR3x tonight",
        ] {
            assert_eq!(super::tidy_code(typed), "K7M2QX", "{typed}");
        }
        assert_eq!(super::tidy_code("a?b#<c>"), "ABC");
    }

    #[test]
    fn a_secret_reads_the_same_typed_or_pasted() {
        for typed in [
            "ACDE3479HJKM",
            " acde 3479-hjkm ",
            "https://example.org/#/move/K7M2QX/ACDE3479HJKM",
            "Yours: https://example.org/#/move/K7M2QX/ACDE3479HJKM?fbclid=IwAR3x today",
        ] {
            assert_eq!(super::tidy_secret(typed), "ACDE3479HJKM", "{typed}");
        }
    }
}
