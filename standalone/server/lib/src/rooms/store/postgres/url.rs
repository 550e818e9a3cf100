//! Reading PostgreSQL's URL. A connection has all the TLS that the URL asks for, or the URL is refused.
//!
//! The driver does the parsing. This file takes out the parameters that the driver does not know.

use std::net::IpAddr;

use tokio_postgres::config::{ChannelBinding, Config, Host, SslMode, SslNegotiation};

use super::tls::{Check, ClientCertificate};
use crate::rooms::store::error::StoreError;

/// The driver knows only some values of the first of these, and none of the rest.
const TLS_KEYS: [&str; 4] = ["sslmode", "sslrootcert", "sslcert", "sslkey"];
const HOST_KEYS: [&str; 3] = ["host=", "hostaddr=", "port="];
const DEFAULT_PORT: u16 = 5432;

pub struct Url {
    pub hosts: Vec<HostEntry>,
    /// All the driver's settings but the hosts and their ports.
    pub config: Config,
    pub check: Check,
    pub client_certificate: Option<ClientCertificate>,
}

/// One of a URL's hosts. It has a name, an address from `hostaddr`, or both.
pub struct HostEntry {
    pub host: Option<Host>,
    pub address: Option<IpAddr>,
    pub port: u16,
}

pub fn parse(url: &str) -> Result<Url, String> {
    let [start, hosts, path, query] = split(url)?;
    let (mut parameters, [mode, roots, certificate, key]) = take_tls_parameters(query)?;
    let whole = format!("{start}{hosts}{path}?{}", parameters.join("&"));
    check_none_misplaced(&whole)?;
    let hosts = host_entries(&driver_config(&whole)?)?;
    parameters.retain(|pair| !HOST_KEYS.iter().any(|key| pair.starts_with(key)));
    let mut config = driver_config(&format!("{start}{path}?{}", parameters.join("&")))?;

    let client_certificate = match (certificate, key) {
        (Some(certificate), Some(key)) => Some(ClientCertificate { certificate, key }),
        (None, None) => None,
        _ => return Err("sslcert needs sslkey, and sslkey needs sslcert".to_owned()),
    };
    let implies_tls = roots.is_some()
        || client_certificate.is_some()
        || config.get_channel_binding() == ChannelBinding::Require
        || config.get_ssl_negotiation() == SslNegotiation::Direct;
    let is_plain = !implies_tls && hosts.iter().all(HostEntry::is_local);
    let default = if is_plain { "disable" } else { "verify-full" };
    let (mode, check) = choose_tls(mode.as_deref().unwrap_or(default), roots)?;
    config.ssl_mode(mode);
    Ok(Url {
        hosts,
        config,
        check,
        client_certificate,
    })
}

fn driver_config(url: &str) -> Result<Config, String> {
    url.parse()
        .map_err(|error| StoreError::from(error).to_string())
}

/// Splits a URL into the scheme with the credentials, the hosts, the path and the query. A password
/// may hold a `?` or a `/`.
fn split(url: &str) -> Result<[&str; 4], String> {
    let (_, rest) = url
        .split_once("://")
        .filter(|(scheme, _)| ["postgres", "postgresql"].contains(scheme))
        .ok_or("its URL must begin with postgres://")?;
    // An `@` ends the password, unless it is in a parameter's value: `host/database?key=a@b`.
    let is_in_value = |before: &str| {
        let path = before.split_once('/');
        let query = path.and_then(|(_, path)| path.split_once('?'));
        query.is_some_and(|(_, query)| query.contains('='))
    };
    let from_hosts = match rest.split_once('@') {
        Some((before, after)) if !is_in_value(before) => after,
        Some(_) | None => rest,
    };
    let start = &url[..url.len() - from_hosts.len()];
    let (location, query) = from_hosts.split_once('?').unwrap_or((from_hosts, ""));
    let (hosts, path) = location.split_at(location.find('/').unwrap_or(location.len()));
    Ok([start, hosts, path, query])
}

/// Gives the parameters that are for the driver, and the values of [`TLS_KEYS`].
fn take_tls_parameters(query: &str) -> Result<(Vec<String>, [Option<String>; 4]), String> {
    let mut values = <[Option<String>; 4]>::default();
    let mut others = Vec::new();
    for pair in query.split('&') {
        let Some((key, value)) = form_urlencoded::parse(pair.as_bytes()).next() else {
            continue;
        };
        match TLS_KEYS.iter().position(|known| *known == key) {
            Some(index) if values[index].as_ref().is_some_and(|first| *first != value) => {
                return Err(format!("its URL gives {key} two values"));
            }
            Some(index) => values[index] = Some(value.into_owned()),
            None => others.push(in_drivers_words(pair)),
        }
    }
    Ok((others, values))
}

fn in_drivers_words(pair: &str) -> String {
    match pair {
        "target_session_attrs=primary" => "target_session_attrs=read-write".to_owned(),
        "target_session_attrs=standby" => "target_session_attrs=read-only".to_owned(),
        // The driver would take any `@` for the end of the password.
        _ => pair.replace('@', "%40"),
    }
}

/// A wrong separator makes a parameter part of whatever is before it, where it would be ignored.
fn check_none_misplaced(url_without_tls: &str) -> Result<(), String> {
    let url = url_without_tls.to_ascii_lowercase();
    match TLS_KEYS.iter().find(|key| url.contains(&format!("{key}="))) {
        Some(key) => Err(format!(
            "{key} is misplaced in its URL: write it in lower case, after the first ? or an &, \
             and percent-encode the password"
        )),
        None => Ok(()),
    }
}

fn host_entries(config: &Config) -> Result<Vec<HostEntry>, String> {
    let (hosts, addresses, ports) = (
        config.get_hosts(),
        config.get_hostaddrs(),
        config.get_ports(),
    );
    let count = hosts.len().max(addresses.len());
    if count == 0 {
        return Err("its URL names no host".to_owned());
    }
    let fits = |given: usize| given == 0 || given == count;
    if !(fits(hosts.len()) && fits(addresses.len()) && (fits(ports.len()) || ports.len() == 1)) {
        return Err("its URL must have as many addresses and ports as hosts".to_owned());
    }
    let entry = |index| HostEntry {
        host: hosts.get(index).cloned(),
        address: addresses.get(index).copied(),
        port: *ports.get(index).or(ports.first()).unwrap_or(&DEFAULT_PORT),
    };
    Ok((0..count).map(entry).collect())
}

/// Anybody can get a certificate for a host of their own from one of the system's authorities, so
/// with those authorities the name is always checked.
fn choose_tls(mode: &str, roots: Option<String>) -> Result<(SslMode, Check), String> {
    let names_system = roots.as_deref() == Some("system");
    let file = roots.filter(|_| !names_system);
    Ok(match (mode, file) {
        ("disable" | "allow" | "prefer", _) if names_system => {
            return Err(format!(
                "sslrootcert=system needs sslmode=verify-full, not {mode}"
            ));
        }
        ("disable", _) => (SslMode::Disable, Check::Nothing),
        ("allow" | "prefer", file) => (
            SslMode::Prefer,
            file.map_or(Check::Nothing, Check::Authority),
        ),
        ("require", None) if !names_system => (SslMode::Require, Check::Nothing),
        ("require" | "verify-ca", Some(file)) => (SslMode::Require, Check::Authority(file)),
        ("require" | "verify-ca" | "verify-full", file) => {
            (SslMode::Require, Check::AuthorityAndName(file))
        }
        _ => {
            return Err("sslmode is disable, prefer, require, verify-ca or verify-full".to_owned());
        }
    })
}

impl HostEntry {
    fn is_local(&self) -> bool {
        let is_this_machine = |host: &Host| match host {
            Host::Tcp(name) => {
                name == "localhost" || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
            }
            #[cfg(unix)]
            Host::Unix(_) => true,
        };
        self.host.iter().all(is_this_machine) && self.address.iter().all(IpAddr::is_loopback)
    }
}

#[cfg(test)]
mod tests;
