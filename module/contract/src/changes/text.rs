//! The parts of a JSON text that is known to be valid, as slices of it. Equal parts are then found
//! by comparing bytes, and no tree is built for each viewer after each move.

/// The items of a list, if it is one.
pub(super) fn items(json: &str) -> Option<impl Iterator<Item = &str>> {
    json.strip_prefix('[')?.strip_suffix(']').map(parts)
}

/// The keys, without their quotes, and the values of an object, if it is one.
pub(super) fn fields(json: &str) -> Option<impl Iterator<Item = (&str, &str)>> {
    let inside = json.strip_prefix('{')?.strip_suffix('}')?;
    Some(parts(inside).map_while(|field| {
        let (key, value) = field.split_at_checked(string_end(field.as_bytes(), 0))?;
        let value = value.trim_ascii_start().strip_prefix(':')?;
        Some((key.get(1..key.len() - 1)?, value.trim_ascii_start()))
    }))
}

/// What lies between the commas that are in no string, list or object.
fn parts(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (part, after) = rest.split_at_checked(part_end(rest.as_bytes()))?;
        rest = after.strip_prefix(',').unwrap_or(after);
        Some(part.trim_ascii()).filter(|part| !part.is_empty())
    })
}

fn part_end(json: &[u8]) -> usize {
    let (mut index, mut depth) = (0, 0);
    while let Some(byte) = json.get(index) {
        match byte {
            b'"' => index = string_end(json, index) - 1,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            b',' if depth == 0 => break,
            _ => {}
        }
        index += 1;
    }
    index
}

/// The index after the closing quote of the string that opens at `start`.
fn string_end(json: &[u8], start: usize) -> usize {
    let mut index = start + 1;
    while let Some(&byte) = json.get(index).filter(|&&byte| byte != b'"') {
        index += 1 + usize::from(byte == b'\\');
    }
    index + 1
}
