//! `dominoes health`: `GET /healthz`, for a container that holds no other program to ask with.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::process::ExitCode;
use std::time::Duration;

use super::serve::ADDR_VARIABLE;
use super::terminal::print_error;
use crate::rooms::Config;

const READ_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// Where the server listens
    #[arg(long, value_name = "HOST:PORT", env = ADDR_VARIABLE, default_value_t = Config::default().addr)]
    addr: String,
}

pub fn run(Args { addr }: &Args) -> ExitCode {
    match status_line(addr) {
        Ok(line) if line.ends_with(" 200") => return ExitCode::SUCCESS,
        Ok(line) => print_error(format_args!("the server at {addr} answers {line}")),
        Err(cause) => print_error(format_args!("no server answers at {addr}: {cause}")),
    }
    ExitCode::FAILURE
}

/// Reads the reply as far as its status code.
fn status_line(addr: &str) -> io::Result<String> {
    let mut stream = TcpStream::connect(addr)?;
    stream.set_read_timeout(Some(READ_TIMEOUT))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut line = *b"HTTP/1.0 000";
    stream.read_exact(&mut line)?;
    Ok(String::from_utf8_lossy(&line).into_owned())
}
