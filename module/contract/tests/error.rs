//! Reading errors back. It has its own process, since it uses up the limit on codes.

use game_module_contract::GameError;
use serde_json::{from_value, json};

#[test]
fn reading_errors_keeps_a_bounded_number_of_short_codes() {
    let read = |code: String| {
        let error = from_value::<GameError>(json!({ "status": 409, "code": code, "message": "" }));
        error
            .map(|error| error.code)
            .map_err(|cause| cause.to_string())
    };
    assert_eq!(read("X".repeat(65)).unwrap_err(), "`code` is over 64 bytes");
    for number in 0..1024 {
        assert_eq!(read(number.to_string()).unwrap(), number.to_string());
    }
    assert_eq!(
        read("NEW".into()).unwrap_err(),
        "over 1024 codes have been read"
    );
    assert_eq!(read("7".into()), Ok("7"));
}
