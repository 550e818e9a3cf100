//! HTTP, sockets and the binary, as the tests and the load benchmark use them.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config, tungstenite};

pub const BINARY: &str = env!("CARGO_BIN_EXE_dominoes");

pub type Socket = WebSocketStream<TcpStream>;

/// An HTTP and WebSocket client of one server, which adds `headers` to each request.
#[derive(Clone)]
pub struct Caller {
    pub addr: SocketAddr,
    pub headers: Vec<(&'static str, String)>,
    /// Whether this caller's hellos ask for changes in place of snapshots.
    pub changes: bool,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Value,
}

impl Caller {
    pub fn new(addr: SocketAddr) -> Self {
        let headers = Vec::new();
        Self {
            addr,
            headers,
            changes: false,
        }
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut caller = self.clone();
        caller.headers.push((header, value.to_owned()));
        caller
    }

    /// Adds the header with which a proxy would forward its client number `client`.
    pub fn as_client(&self, client: usize) -> Self {
        let address = format!("198.18.{}.{}", client / 256, client % 256);
        self.with("x-forwarded-for", &address)
    }

    pub async fn request(&self, method: &str, path: &str, body: &str) -> Reply {
        let mut request = format!("{method} {path} HTTP/1.1\r\nhost: {}\r\n", self.addr);
        for (header, value) in &self.headers {
            request += &format!("{header}: {value}\r\n");
        }
        request += &format!("connection: close\r\ncontent-length: {}\r\n", body.len());
        request += &format!("\r\n{body}");
        let mut stream = TcpStream::connect(self.addr).await.unwrap();
        stream.write_all(request.as_bytes()).await.unwrap();
        let mut reply = String::new();
        // A refusal may be followed by a reset, as the server does not read the rest.
        let _ = stream.read_to_string(&mut reply).await;
        let (head, body) = reply.split_once("\r\n\r\n").expect("a reply");
        Reply {
            status: head[9..12].parse().unwrap(),
            head: head.to_owned(),
            body: serde_json::from_str(body).unwrap_or_else(|_| body.into()),
        }
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.request("POST", path, &body.to_string()).await
    }

    pub async fn socket(&self, code: &str) -> tungstenite::Result<Socket> {
        let url = format!("ws://{}/api/rooms/{code}/socket", self.addr);
        let mut request = url.into_client_request()?;
        for (header, value) in &self.headers {
            request.headers_mut().append(*header, value.parse()?);
        }
        let stream = TcpStream::connect(self.addr).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(16 * 1024);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        Ok(socket)
    }
}

/// The real binary on a free loopback port. Dropping this value kills the process, as `kill -9`
/// does.
pub struct Process {
    pub child: Child,
    pub caller: Caller,
}

impl Process {
    pub fn start(data: &Path, flags: &[&str], stderr: impl Into<Stdio>) -> Self {
        Self::start_with(Command::new(BINARY), data, flags, stderr)
    }

    /// Starts the server through `command`, which must run the binary with the arguments added
    /// here.
    pub fn start_with(
        mut command: Command,
        data: &Path,
        flags: &[&str],
        stderr: impl Into<Stdio>,
    ) -> Self {
        command
            .args(["serve", "--addr", "127.0.0.1:0", "--data"])
            .arg(data);
        Self::spawn(command, flags, stderr)
    }

    pub fn on_postgres(url: &str, addr: &str, flags: &[&str], stderr: impl Into<Stdio>) -> Self {
        let mut command = Command::new(BINARY);
        command
            .args(["serve", "--addr", addr])
            .env("DOMINOES_DATABASE", url);
        Self::spawn(command, flags, stderr)
    }

    pub fn spawn(mut command: Command, flags: &[&str], stderr: impl Into<Stdio>) -> Self {
        let mut child = command
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(stderr)
            .spawn()
            .unwrap();
        let mut line = String::new();
        let mut stdout = BufReader::new(child.stdout.as_mut().unwrap());
        stdout.read_line(&mut line).unwrap();
        let caller = Caller::new(line.split('/').nth(2).expect("the URL").parse().unwrap());
        Self { child, caller }
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
