//! Finds the app's puzzles and the positions of its lessons, and writes them. It keeps every puzzle
//! that still qualifies, so a second run changes nothing.

mod lessons;
mod position;
mod puzzles;

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use dominoes_engine::Record;

fn main() -> Result<()> {
    rewrite("src/learn/lessons.txt", |_| lessons::lines())?;
    rewrite("web/assets/puzzles.data", puzzles::lines)
}

/// Replaces one of the app's files with the lines that `mine` makes from its present text.
fn rewrite(file: &str, mine: impl Fn(&str) -> Vec<String>) -> Result<()> {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../standalone/app");
    let path = app.join(file);
    let shipped = std::fs::read_to_string(&path).with_context(|| format!("cannot read {file}"))?;
    let lines = mine(&shipped);
    println!("{file}: {} positions", lines.len());
    let text =
        with_shipped_links(&lines, &shipped).with_context(|| format!("{file} is damaged"))?;
    std::fs::write(path, text).with_context(|| format!("cannot write {file}"))
}

/// Joins the lines, giving each position that has shipped the link that it shipped with. The app stores
/// a solved puzzle under its link's hash, so the link must not change when the format of links does.
fn with_shipped_links(lines: &[String], shipped: &str) -> Result<String> {
    let mut shipped_links = HashMap::new();
    for (_, link) in shipped.lines().filter_map(|line| line.rsplit_once(' ')) {
        shipped_links.insert(Record::from_link(link)?.to_link(), link);
    }
    let mut text = String::new();
    for (start, link) in lines.iter().filter_map(|line| line.rsplit_once(' ')) {
        text += &format!("{start} {}\n", shipped_links.get(link).unwrap_or(&link));
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shipped_puzzle_keeps_its_link_and_a_new_one_gets_todays() {
        let shipped = include_str!("../../../../../standalone/app/web/assets/puzzles.data");
        let relink = |line: &str| {
            let (start, link) = line.rsplit_once(' ').unwrap();
            format!("{start} {}", Record::from_link(link).unwrap().to_link())
        };
        let mined: Vec<String> = shipped.lines().map(relink).collect();
        assert_eq!(with_shipped_links(&mined, shipped).unwrap(), shipped);
        assert_eq!(
            with_shipped_links(&mined, "").unwrap(),
            mined.join("\n") + "\n"
        );
    }
}
