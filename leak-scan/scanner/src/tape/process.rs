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

use super::protocol::{
    Adapter, AdapterError, AdapterResult, Hello, PROTOCOL, Replayed, RunRequest, Tape,
};
use crate::text::excerpt;

const MAX_REPLY_BYTES: u64 = 256 << 20;
/// This much of the end of an adapter's standard error is kept, to explain a crash.
const ERROR_TAIL_BYTES: usize = 2000;
/// How long a closing adapter is given to finish writing and exit.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
const EXIT_POLL: Duration = Duration::from_millis(5);

pub(super) struct ProcessAdapter {
    child: Child,
    requests: Sender<String>,
    replies: Receiver<Vec<u8>>,
    error_tail: Arc<Mutex<Vec<u8>>>,
    /// This channel disconnects when the adapter's standard error closes.
    errors_closed: Receiver<()>,
    timeout: Duration,
    /// A failure is final, since a late reply would be taken for the answer to the next request.
    failure: Option<AdapterError>,
}

impl ProcessAdapter {
    pub fn start(mut command: Command, timeout: Duration) -> AdapterResult<Self> {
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
        let (requests, pending_requests) = channel();
        let (reply_sender, replies) = channel();
        // A thread does this, since an adapter that has hung blocks a write as well as a read.
        thread::spawn(move || exchange_lines(input, output, &pending_requests, &reply_sender));
        let error_tail = Arc::default();
        let (errors_open, errors_closed) = channel();
        let tail = Arc::clone(&error_tail);
        thread::spawn(move || {
            keep_error_tail(errors, &tail);
            drop(errors_open);
        });
        Ok(Self {
            child,
            requests,
            replies,
            error_tail,
            errors_closed,
            timeout,
            failure: None,
        })
    }

    fn request<T: DeserializeOwned>(&mut self, op: &str, mut request: Value) -> AdapterResult<T> {
        #[derive(Deserialize)]
        struct ErrorReply {
            error: String,
        }

        self.failure.clone().map_or(Ok(()), Err)?;
        request["op"] = op.into();
        // If the thread has ended, the wait below says why.
        let _ = self.requests.send(format!("{request}\n"));
        let line = match self.replies.recv_timeout(self.timeout) {
            Ok(line) if line.len() as u64 > MAX_REPLY_BYTES => {
                return Err(self.fail(&format!("answered `{op}` with over 256 MiB")));
            }
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => {
                let seconds = self.timeout.as_secs();
                return Err(self.fail(&format!("did not answer `{op}` within {seconds} s")));
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(self.fail(&format!("stopped before it answered `{op}`")));
            }
        };
        serde_json::from_slice(&line).map_err(|cause| match serde_json::from_slice(&line) {
            Ok(ErrorReply { error }) => AdapterError(error),
            Err(_) => {
                let start = excerpt(String::from_utf8_lossy(&line).trim_end(), 0);
                self.fail(&format!(
                    "answered `{op}` with `{start}`, which is not protocol {PROTOCOL}: {cause}"
                ))
            }
        })
    }

    /// Waits a moment for the adapter to exit, and gives its status if it does.
    fn await_exit(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + EXIT_TIMEOUT;
        let _ = self.errors_closed.recv_timeout(EXIT_TIMEOUT);
        // A process's pipes close a moment before its status can be read.
        loop {
            let status = self.child.try_wait().ok()?;
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            thread::sleep(EXIT_POLL);
        }
    }

    fn fail(&mut self, how: &str) -> AdapterError {
        let status = self.await_exit();
        let status = status.map_or_else(String::new, |status| format!(" ({status})"));
        let tail = self
            .error_tail
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let tail = String::from_utf8_lossy(&tail);
        let failure = AdapterError(
            format!("the adapter {how}{status}\n{tail}")
                .trim_end()
                .to_owned(),
        );
        self.failure.insert(failure).clone()
    }
}

fn exchange_lines(
    mut input: impl Write,
    output: impl Read,
    requests: &Receiver<String>,
    replies: &Sender<Vec<u8>>,
) -> io::Result<()> {
    let mut output = BufReader::new(output);
    for request in requests {
        // A failed write is not the error to report: an adapter that has exited may have replied why.
        let _ = input.write_all(request.as_bytes());
        let mut line = Vec::new();
        let length = output
            .by_ref()
            .take(MAX_REPLY_BYTES + 1)
            .read_until(b'\n', &mut line)?;
        if length == 0 || replies.send(line).is_err() {
            break;
        }
    }
    Ok(())
}

fn keep_error_tail(mut errors: impl Read, error_tail: &Mutex<Vec<u8>>) {
    let mut buffer = [0; 4096];
    while let Ok(length @ 1..) = errors.read(&mut buffer) {
        let mut tail = error_tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.extend(&buffer[..length]);
        let excess = tail.len().saturating_sub(ERROR_TAIL_BYTES);
        tail.drain(..excess);
    }
}

impl Drop for ProcessAdapter {
    fn drop(&mut self) {
        // Both calls fail only if the process has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Adapter for ProcessAdapter {
    fn hello(&mut self) -> AdapterResult<Hello> {
        self.request("hello", json!({ "protocol": PROTOCOL }))
    }

    fn play(&mut self, seed: u32, max_moves: usize) -> AdapterResult<Tape> {
        self.request("play", json!({ "seed": seed, "most": max_moves }))
    }

    fn run(&mut self, request: &RunRequest) -> AdapterResult<Replayed> {
        self.request("run", json!(request))
    }

    fn draft(&mut self) -> AdapterResult<String> {
        #[derive(Deserialize)]
        struct Draft {
            text: String,
        }
        self.request("draft", json!({}))
            .map(|draft: Draft| draft.text)
    }
}
