//! Choosing among the hosts of a URL.
//!
//! The driver can try them in turn, but its timeout covers only TCP. It would wait for ever on a host
//! that is frozen, which accepts a connection and then says nothing.

use std::time::Duration;

use tokio::net::lookup_host;
use tokio::time::timeout;
use tokio_postgres::config::{Config, Host, TargetSessionAttrs};
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;
use super::url::{self, HostEntry};
use crate::rooms::store::error::{StoreError, StoreResult};

/// How long each address gets, unless the URL has `connect_timeout`.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// Part of an error's text, and how the operator can mend that error.
const ADVICE: [(&str, &str); 6] = [
    (
        "password missing",
        "give it in the URL or in PGPASSWORD; ~/.pgpass is not read",
    ),
    (
        "UnknownIssuer",
        "name the authority that signed it with sslrootcert=FILE in the URL",
    ),
    (
        "not valid for name",
        "the certificate needs the host in its subjectAltName, as a CN is not read; to accept any \
         name, use sslmode=verify-ca with sslrootcert=FILE",
    ),
    (
        "UnsupportedCertVersion",
        "an X.509 version 1 certificate cannot be checked; sign it again with `openssl x509 -req \
         -extfile FILE`, where FILE holds subjectAltName=DNS:HOST",
    ),
    (
        "CaUsedAsEndEntity",
        "an authority's certificate cannot be the server's; make it again with `openssl req -x509 \
         -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:HOST`",
    ),
    (
        "does not allow writes",
        "name the primary, or every host that can become the primary",
    ),
];

type TlsStream = <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream;

/// The two halves of a connection that has just authenticated.
pub type Handshake = (Client, tokio_postgres::Connection<Socket, TlsStream>);

/// What a URL names. It holds the password, so it is not `Debug`, and no error quotes the URL.
pub struct Hosts {
    entries: Vec<HostEntry>,
    /// What all the hosts have in common. Its `config` names no host.
    common: Endpoint,
}

/// One address of one host.
#[derive(Clone)]
pub struct Endpoint {
    config: Config,
    tls: MakeRustlsConnect,
}

impl Hosts {
    pub fn from_url(url: &str) -> Result<Self, String> {
        let mut parsed = url::parse(url)?;
        if let (None, Ok(password)) = (parsed.config.get_password(), std::env::var("PGPASSWORD")) {
            parsed.config.password(password);
        }
        Ok(Self {
            entries: parsed.hosts,
            common: Endpoint {
                config: parsed.config,
                tls: tls::connector(&parsed.check, parsed.client_certificate.as_ref())?,
            },
        })
    }

    pub fn require(&mut self, attributes: TargetSessionAttrs) {
        self.common.config.target_session_attrs(attributes);
    }

    /// Connects to the first address that will do. The error has the cause for every host.
    pub async fn connect(&self) -> StoreResult<(Endpoint, Handshake)> {
        let mut causes = Vec::new();
        for (number, entry) in (1..).zip(&self.entries) {
            match self.connect_to(entry).await {
                Ok(connected) => return Ok(connected),
                Err(cause) if self.entries.len() == 1 => return Err(cause),
                Err(cause) => causes.push(format!("host {number}: {cause}")),
            }
        }
        Err(StoreError::Lost(causes.join("; ")))
    }

    async fn connect_to(&self, entry: &HostEntry) -> StoreResult<(Endpoint, Handshake)> {
        let mut causes = Vec::new();
        for endpoint in self.resolve(entry).await? {
            match endpoint.connect().await {
                Ok(handshake) => return Ok((endpoint, handshake)),
                Err(cause) => causes.push(cause.to_string()),
            }
        }
        causes.dedup();
        Err(StoreError::Lost(causes.join("; ")))
    }

    async fn resolve(&self, entry: &HostEntry) -> StoreResult<Vec<Endpoint>> {
        let mut named = self.common.clone();
        named.config.port(entry.port);
        let mut addresses = Vec::from_iter(entry.address);
        match &entry.host {
            Some(Host::Tcp(name)) => {
                named.config.host(name);
                if addresses.is_empty() {
                    let found = named
                        .in_time(lookup_host((name.as_str(), entry.port)))
                        .await?;
                    let found = found.map_err(|cause| {
                        StoreError::Lost(format!("its host was not found: {cause}"))
                    })?;
                    addresses.extend(found.map(|address| address.ip()));
                }
            }
            #[cfg(unix)]
            Some(Host::Unix(path)) => {
                named.config.host_path(path);
            }
            None => {}
        }
        if addresses.is_empty() {
            return Ok(vec![named]);
        }
        let at = |address| {
            let mut endpoint = named.clone();
            endpoint.config.hostaddr(address);
            endpoint
        };
        Ok(addresses.into_iter().map(at).collect())
    }
}

impl Endpoint {
    pub async fn connect(&self) -> StoreResult<Handshake> {
        let connected = self.in_time(self.config.connect(self.tls.clone())).await?;
        connected.map_err(|error| {
            let cause = StoreError::from(error).to_string();
            match ADVICE.iter().find(|(symptom, _)| cause.contains(symptom)) {
                Some((_, advice)) => StoreError::Lost(format!("{cause} ({advice})")),
                None => StoreError::Lost(cause),
            }
        })
    }

    async fn in_time<T>(&self, step: impl Future<Output = T>) -> StoreResult<T> {
        let limit = *self
            .config
            .get_connect_timeout()
            .unwrap_or(&CONNECT_TIMEOUT);
        let too_slow = |_| StoreError::Lost(format!("it did not answer in {} s", limit.as_secs()));
        timeout(limit, step).await.map_err(too_slow)
    }
}
