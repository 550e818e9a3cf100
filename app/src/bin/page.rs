//! The program of the page.

fn main() {
    dominoes_app::launch();
}
