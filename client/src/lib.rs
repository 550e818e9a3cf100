//! A Dioxus dominoes table: a view in, actions out.
