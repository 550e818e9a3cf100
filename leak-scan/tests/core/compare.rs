//! Comparing two messages, and naming a viewer.

use dominoes_leak_scan::{Viewer, compare};

fn path(real: &str, twin: &str) -> String {
    compare(real, twin).expect("they differ").path
}

#[test]
fn names_the_first_path_that_differs() {
    assert_eq!(
        path(r#"{"a":[1,{"b":2}]}"#, r#"{"a":[1,{"b":3}]}"#),
        "$.a[1].b"
    );
    assert_eq!(path(r#"{"a":[1]}"#, r#"{"a":[1,2]}"#), "$.a[1]");
    assert_eq!(path("{}", r#"{"x y":null}"#), r#"$["x y"]"#);
    assert_eq!(
        path(r#"{"q":"{\"n\":1}"}"#, r#"{"q":"{\"n\":2}"}"#),
        "$.q.n"
    );
}

#[test]
fn every_byte_counts() {
    for twin in [
        r#"{"b":2,"a":1}"#,
        r#"{"a":1, "b":2}"#,
        r#"{"a":1.0,"b":2}"#,
        r#"{"a":1,"b":2,"b":3}"#,
        r#"{"\u0061":1,"b":2}"#,
    ] {
        assert!(compare(r#"{"a":1,"b":2}"#, twin).is_some(), "{twin}");
    }
}

#[test]
fn text_is_quoted_where_it_differs() {
    let page = |value| format!("{}<g data-pips=\"{value}\">", "é".repeat(500));
    let difference = compare(&page(4), &page(9)).expect("they differ");
    assert!(difference.real.ends_with("<g data-pips=\\\"4\\\">\""));
    assert!(difference.twin.len() < 100);
}

#[test]
fn viewers_read_as_people_type_them() {
    assert_eq!(" P3, p1 ".parse(), Ok(Viewer::of([0, 2])));
    assert_eq!("".parse(), Ok(Viewer::SPECTATOR));
    for bad in ["p0", "p33", "1", "p1,x", "é"] {
        assert!(bad.parse::<Viewer>().is_err(), "{bad}");
    }
    assert_eq!(Viewer::all(4).len(), 1 + 4 + 6);
}
