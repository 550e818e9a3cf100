//! An adapter in another process: JSON lines on its standard input and output.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::protocol::{Adapter, AdapterError, Answer, Hello, PROTOCOL, Replayed, Run, Tape};
use crate::json::excerpt;

const LONGEST_REPLY: u64 = 256 << 20;
/// So much of the end of its standard error is kept, to explain a crash.
const LAST_WORDS_BYTES: usize = 2000;
/// How long a closing adapter is given to finish those words and exit.
const CLOSING_WAIT: Duration = Duration::from_secs(1);
const EXIT_POLL: Duration = Duration::from_millis(5);

pub(super) struct Process {
    child: Child,
    requests: Sender<String>,
    replies: Receiver<Vec<u8>>,
    last_words: Arc<Mutex<Vec<u8>>>,
    /// Disconnects when its standard error closes.
    silent: Receiver<()>,
    timeout: Duration,
    /// Once it has failed, a late reply would be taken for the next one's.
    failure: Option<AdapterError>,
}

impl Process {
    pub fn start(mut command: Command, timeout: Duration) -> Answer<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|cause| {
            AdapterError(format!(
                "cannot start {}: {cause}",
                command.get_program().display()
            ))
        })?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(input), Some(output), Some(errors)) = pipes else {
            unreachable!("all three were piped");
        };
        let ((requests, asked), (answered, replies)) = (channel(), channel());
        // On a thread, since an adapter that has hung blocks a write as well as a read.
        thread::spawn(move || converse(input, output, &asked, &answered));
        let (last_words, (talking, silent)) = (Arc::default(), channel());
        let words = Arc::clone(&last_words);
        thread::spawn(move || {
            listen(errors, &words);
            drop(talking);
        });
        Ok(Self {
            child,
            requests,
            replies,
            last_words,
            silent,
            timeout,
            failure: None,
        })
    }

    fn ask<T: DeserializeOwned>(&mut self, op: &str, mut request: Value) -> Answer<T> {
        #[derive(Deserialize)]
        struct Refusal {
            error: String,
        }

        self.failure.clone().map_or(Ok(()), Err)?;
        request["op"] = op.into();
        // If the thread has ended, the wait below says why.
        let _ = self.requests.send(format!("{request}\n"));
        let line = match self.replies.recv_timeout(self.timeout) {
            Ok(line) if line.len() as u64 > LONGEST_REPLY => {
                return Err(self.failed(&format!("answered `{op}` with over 256 MiB")));
            }
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => {
                let seconds = self.timeout.as_secs();
                return Err(self.failed(&format!("did not answer `{op}` within {seconds} s")));
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(self.failed(&format!("stopped before it answered `{op}`")));
            }
        };
        serde_json::from_slice(&line).map_err(|cause| match serde_json::from_slice(&line) {
            Ok(Refusal { error }) => AdapterError(error),
            Err(_) => {
                let start = excerpt(String::from_utf8_lossy(&line).trim_end(), 0);
                self.failed(&format!(
                    "answered `{op}` with `{start}`, which is not protocol {PROTOCOL}: {cause}"
                ))
            }
        })
    }

    /// Lets it close, and gives its status if it does.
    fn await_exit(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + CLOSING_WAIT;
        let _ = self.silent.recv_timeout(CLOSING_WAIT);
        // A process's pipes close a moment before its status can be read.
        loop {
            let status = self.child.try_wait().ok()?;
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            thread::sleep(EXIT_POLL);
        }
    }

    fn failed(&mut self, how: &str) -> AdapterError {
        let status = self.await_exit();
        let status = status.map_or_else(String::new, |status| format!(" ({status})"));
        let words = self
            .last_words
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let words = String::from_utf8_lossy(&words);
        let failure = AdapterError(
            format!("the adapter {how}{status}\n{words}")
                .trim_end()
                .to_owned(),
        );
        self.failure.insert(failure).clone()
    }
}

fn converse(
    mut input: impl Write,
    output: impl Read,
    requests: &Receiver<String>,
    replies: &Sender<Vec<u8>>,
) -> io::Result<()> {
    let mut output = BufReader::new(output);
    for request in requests {
        // An adapter that has already left may still have said why.
        let _ = input.write_all(request.as_bytes());
        let mut line = Vec::new();
        let length = output
            .by_ref()
            .take(LONGEST_REPLY + 1)
            .read_until(b'\n', &mut line)?;
        if length == 0 || replies.send(line).is_err() {
            break;
        }
    }
    Ok(())
}

fn listen(mut errors: impl Read, last_words: &Mutex<Vec<u8>>) {
    let mut heard = [0; 4096];
    while let Ok(length @ 1..) = errors.read(&mut heard) {
        let mut words = last_words.lock().unwrap_or_else(PoisonError::into_inner);
        words.extend(&heard[..length]);
        let excess = words.len().saturating_sub(LAST_WORDS_BYTES);
        words.drain(..excess);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Adapter for Process {
    fn hello(&mut self) -> Answer<Hello> {
        self.ask("hello", json!({ "protocol": PROTOCOL }))
    }

    fn play(&mut self, seed: u32, most: usize) -> Answer<Tape> {
        self.ask("play", json!({ "seed": seed, "most": most }))
    }

    fn run(&mut self, run: &Run) -> Answer<Replayed> {
        self.ask("run", json!(run))
    }

    fn draft(&mut self) -> Answer<String> {
        #[derive(Deserialize)]
        struct Draft {
            text: String,
        }
        self.ask("draft", json!({})).map(|draft: Draft| draft.text)
    }
}
