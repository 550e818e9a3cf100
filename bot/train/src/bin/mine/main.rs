//! Finds the app's puzzles and the positions of its lessons, and writes them. It keeps every puzzle
//! that still qualifies, so a second run changes nothing.

mod lessons;
mod position;
mod puzzles;

use std::path::Path;

const PUZZLES: &str = "web/assets/puzzles.data";

fn main() -> std::io::Result<()> {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../standalone/app");
    let shipped = std::fs::read_to_string(app.join(PUZZLES))?;
    let files = [
        ("src/learn/lessons.txt", lessons::lines()),
        (PUZZLES, puzzles::lines(&shipped)),
    ];
    for (file, lines) in files {
        println!("{file}: {} positions", lines.len());
        std::fs::write(app.join(file), lines.join("\n") + "\n")?;
    }
    Ok(())
}
