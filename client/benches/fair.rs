//! The time and the memory that opening a long Cuban match takes: its check, and its review's record.
//!
//! Each match is opened in a process of its own, so that the peak of memory is that match's alone.
//! Arguments that are numbers replace the counts of hands.

use std::io::{Write, read_to_string, stdin};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use dominoes_client::{Verdict, Witness};
use dominoes_engine::{Match, Record, Rules, Seat, Secret, Style};

const OPEN: &str = "--open";

/// A match of so many `hands`, and a witness of every view or only of each hand's last.
fn witnessed(hands: usize, sees_every_view: bool) -> (Witness, Record) {
    let options = [("hand-value", "one"), ("target", "999")];
    let rules = Rules::new(Style::Cuban, 4, options).unwrap();
    let mut game = Match::new(rules, Secret::new([1; 32]));
    let mut witness = Witness::hosted(game.commitment(), rules);
    while game.results().len() < hands {
        game.play(game.round().legal_actions().next().unwrap())
            .unwrap();
        let ends_a_hand = game.results().last().map(|result| result.seq) == Some(game.version());
        if sees_every_view || ends_a_hand {
            witness.observe(&game.view(Seat::ALL[0]));
        }
    }
    witness.observe_stop();
    (witness, game.stop().1)
}

/// The most memory that this process has held, as Linux tells it.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim().to_owned())
}

fn open(stored: &str) {
    let (witness, record): (Witness, Record) = serde_json::from_str(stored).unwrap();
    let started = Instant::now();
    assert_eq!(witness.check(&record).verdict(), Verdict::Unproven);
    assert_eq!(witness.seen_record(&record).as_ref(), Some(&record));
    let time = started.elapsed();
    let memory = peak_memory().unwrap_or_default();
    println!("{time:.2?} | {memory} | {} kB", stored.len() / 1000);
}

fn main() {
    if env::args().any(|argument| argument == OPEN) {
        return open(&read_to_string(stdin()).unwrap());
    }
    let mut counts: Vec<usize> = env::args()
        .filter_map(|argument| argument.parse().ok())
        .collect();
    if counts.is_empty() {
        counts = vec![50, 500];
    }
    println!("views seen | hands | time | peak memory | stored");
    for (views, sees_every_view) in [("one a hand", false), ("all", true)] {
        for &hands in &counts {
            let stored = serde_json::to_vec(&witnessed(hands, sees_every_view)).unwrap();
            print!("{views} | {hands} | ");
            std::io::stdout().flush().unwrap();
            let mut command = Command::new(env::current_exe().unwrap());
            let mut child = command.arg(OPEN).stdin(Stdio::piped()).spawn().unwrap();
            child.stdin.take().unwrap().write_all(&stored).unwrap();
            assert!(child.wait().unwrap().success());
        }
    }
}
