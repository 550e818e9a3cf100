//! Online rooms: the server deals, referees, and sends each connection its own view.

#[allow(dead_code)]
mod protocol;
