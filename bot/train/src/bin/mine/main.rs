//! Finds the app's puzzles and the positions of its lessons, and writes them. The same code gives the
//! same files.

mod lessons;
mod position;
mod puzzles;

use std::path::Path;

fn main() -> std::io::Result<()> {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../standalone/app");
    let files = [
        ("src/learn/lessons.txt", lessons::lines()),
        ("web/assets/puzzles.data", puzzles::lines()),
    ];
    for (file, lines) in files {
        println!("{file}: {} positions", lines.len());
        std::fs::write(app.join(file), lines.join("\n") + "\n")?;
    }
    Ok(())
}
