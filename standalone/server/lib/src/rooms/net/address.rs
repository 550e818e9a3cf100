//! Where a request comes from and what it was addressed to, directly or through trusted proxies.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

/// Whom a limit applies to. One IPv6 subscriber has a whole /64, so that counts as one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(pub(super) IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

/// The proxies in front of the server, whose `X-Forwarded` headers it believes.
#[derive(Clone, Copy)]
pub struct Proxies {
    /// How many entries they add to `X-Forwarded-For`. It is 0 if there is no proxy.
    pub hops: usize,
}

impl Proxies {
    pub fn are_used(self) -> bool {
        self.hops > 0
    }

    /// The client's address, for a request that arrived from `peer`.
    pub fn client(self, headers: &HeaderMap, peer: SocketAddr) -> Address {
        let forwarded = self
            .forwarded(headers, "x-forwarded-for")
            .and_then(parse_ip);
        forwarded.unwrap_or(peer.ip()).into()
    }

    /// This server's host, as the client knows it.
    pub fn host(self, headers: &HeaderMap) -> Option<&str> {
        let direct = || entry_from_end(headers, "host", 1);
        self.forwarded(headers, "x-forwarded-host").or_else(direct)
    }

    /// This server's scheme and host, as the client knows them.
    pub fn own_origin(self, headers: &HeaderMap) -> String {
        let is_plain =
            !self.are_used() || self.forwarded(headers, "x-forwarded-proto") == Some("http");
        let scheme = if is_plain { "http" } else { "https" };
        format!("{scheme}://{}", self.host(headers).unwrap_or_default())
    }

    /// What the outermost proxy wrote. Each proxy adds to the end of a list, so any earlier entry is
    /// the client's own invention.
    fn forwarded<'a>(self, headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
        entry_from_end(headers, name, self.hops)
    }
}

/// The entry at `position` from the end of a header's list, counting from 1. If the list is shorter,
/// this is its first entry. Bytes are split, so that a client cannot hide the proxies' entries behind
/// text that is not ASCII.
fn entry_from_end<'a>(headers: &'a HeaderMap, name: &str, position: usize) -> Option<&'a str> {
    let lines = headers.get_all(name).iter().rev();
    let entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    str::from_utf8(entries.take(position).last()?)
        .ok()
        .map(str::trim)
}

/// Some proxies add the port.
fn parse_ip(text: &str) -> Option<IpAddr> {
    let with_port = text.parse().ok().map(|address: SocketAddr| address.ip());
    with_port.or_else(|| text.trim_matches(['[', ']']).parse().ok())
}
