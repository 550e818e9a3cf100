//! Reading PostgreSQL's URL. A connection has all the TLS that the URL asks for, or the URL is refused.

use std::net::IpAddr;
use std::time::Duration;

use tokio_postgres::config::{ChannelBinding, Config, Host, SslMode, SslNegotiation};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls::{self, Check};

const CONNECT_WAIT: Duration = Duration::from_secs(3);
/// The parameters that are kept from the driver, which knows half of the first and none of the second.
const TLS_KEYS: [&str; 2] = ["sslmode", "sslrootcert"];

/// It holds the password, so it is not `Debug`, and no error quotes the URL.
#[derive(Clone)]
pub struct Address {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
}

impl Address {
    pub fn parse(url: &str) -> Result<Self, String> {
        let (config, check) = read(url)?;
        let tls = tls::connector(check)?;
        Ok(Self { config, tls })
    }
}

fn read(url: &str) -> Result<(Config, Check), String> {
    let (rest, [mode, roots]) = take_tls_parameters(url)?;
    let mut config: Config = rest.parse().map_err(|cause| super::describe(&cause))?;
    let implies_tls = roots.is_some()
        || config.get_channel_binding() == ChannelBinding::Require
        || config.get_ssl_negotiation() == SslNegotiation::Direct;
    let usual = if is_local(&config) && !implies_tls {
        "disable"
    } else {
        "verify-full"
    };
    let (mode, check) = choose_tls(mode.as_deref().unwrap_or(usual), roots)?;
    config.ssl_mode(mode);
    if config.get_connect_timeout().is_none() {
        config.connect_timeout(CONNECT_WAIT);
    }
    Ok((config, check))
}

/// Gives the URL without [`TLS_KEYS`], and their values.
fn take_tls_parameters(url: &str) -> Result<(String, [Option<String>; 2]), String> {
    let (start, query) = split_query(url)?;
    let (mut values, mut others) = (<[Option<String>; 2]>::default(), Vec::new());
    for pair in query.split('&') {
        let Some((key, value)) = form_urlencoded::parse(pair.as_bytes()).next() else {
            continue;
        };
        match TLS_KEYS.iter().position(|it| *it == key) {
            Some(index) if values[index].as_ref().is_some_and(|it| *it != value) => {
                return Err(format!("its URL gives {key} two values"));
            }
            Some(index) => values[index] = Some(value.into_owned()),
            // The driver would take any `@` for the end of the password.
            None => others.push(pair.replace('@', "%40")),
        }
    }
    let rest = format!("{start}?{}", others.join("&"));
    // A wrong separator makes a parameter part of whatever is before it, where it asks for nothing.
    let is_misplaced = |key: &&str| rest.to_ascii_lowercase().contains(&format!("{key}="));
    match TLS_KEYS.into_iter().find(is_misplaced) {
        Some(key) => Err(format!(
            "{key} is misplaced in its URL: write it in lower case, after the first ? or an &, \
             and percent-encode the password"
        )),
        None => Ok((rest, values)),
    }
}

/// Splits a URL at the `?` that begins its parameters, which is not one in the password.
fn split_query(url: &str) -> Result<(&str, &str), String> {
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
    let from_host = match rest.split_once('@') {
        Some((before, after)) if !is_in_value(before) => after,
        Some(_) | None => rest,
    };
    Ok(match from_host.split_once('?') {
        Some((_, query)) => (&url[..url.len() - query.len() - 1], query),
        None => (url, ""),
    })
}

/// Anybody can get a certificate for a host of their own from one of the system's authorities, so
/// with those the name is always checked.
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

fn is_local(config: &Config) -> bool {
    let is_here = |host: &Host| match host {
        Host::Tcp(name) => {
            name == "localhost" || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
        }
        #[cfg(unix)]
        Host::Unix(_) => true,
    };
    config.get_hosts().iter().all(is_here) && config.get_hostaddrs().iter().all(IpAddr::is_loopback)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: (SslMode, Check) = (SslMode::Disable, Check::Nothing);
    const VERIFIED: (SslMode, Check) = (SslMode::Require, Check::AuthorityAndName(None));

    fn tls_of(rest: &str) -> (SslMode, Check) {
        let (config, check) = read(&format!("postgres://{rest}")).expect(rest);
        (config.get_ssl_mode(), check)
    }

    #[test]
    fn tls_is_verified_unless_the_host_is_this_machine_or_the_url_says_otherwise() {
        let cases = [
            ("db.example/d", VERIFIED),
            ("192.0.2.1/d?application_name=a", VERIFIED),
            ("localhost,db.example/d", VERIFIED),
            ("localhost/d?hostaddr=192.0.2.1", VERIFIED),
            ("localhost.example/d", VERIFIED),
            ("localhost/d?sslmode=verify-full", VERIFIED),
            ("localhost/d?sslrootcert=system", VERIFIED),
            ("localhost/d?channel_binding=require", VERIFIED),
            ("localhost/d?sslnegotiation=direct", VERIFIED),
            ("localhost/d", PLAIN),
            ("[::1]:5433/d", PLAIN),
            ("db.example/d?sslmode=disable", PLAIN),
            #[cfg(unix)]
            ("/d?host=/run/postgresql", PLAIN),
        ];
        for (rest, wanted) in cases {
            assert_eq!(tls_of(&format!("u:p@{rest}")), wanted, "{rest}");
        }
    }

    #[test]
    fn authorities_that_are_named_are_used_and_the_systems_must_vouch_for_the_name() {
        let (file, required) = (|| "a@b.pem".to_owned(), SslMode::Require);
        let cases = [
            ("sslmode=verify-ca", VERIFIED),
            ("sslmode=verify-ca&sslrootcert=system", VERIFIED),
            ("sslmode=require&sslrootcert=system", VERIFIED),
            ("sslmode=require", (required, Check::Nothing)),
            (
                "sslmode=verify-ca&sslrootcert=a@b.pem",
                (required, Check::Authority(file())),
            ),
            (
                "sslmode=require&sslrootcert=a@b.pem",
                (required, Check::Authority(file())),
            ),
            (
                "sslmode=prefer&sslrootcert=a@b.pem",
                (SslMode::Prefer, Check::Authority(file())),
            ),
            (
                "sslrootcert=a@b.pem",
                (required, Check::AuthorityAndName(Some(file()))),
            ),
        ];
        for (query, wanted) in cases {
            assert_eq!(tls_of(&format!("localhost/d?{query}")), wanted, "{query}");
        }
    }

    #[test]
    fn no_sign_in_a_password_or_a_value_hides_sslmode() {
        let passwords = ["a?b", "?", "a?b=c&d", "a/b?c", "a#b", "a&b", "a:b"];
        let in_front = passwords.map(|it| (it, format!("u:{it}@localhost/d?")));
        let behind = ("a@b?", "localhost/d?password=a@b?&".to_owned());
        for (password, start) in in_front.into_iter().chain([behind]) {
            let (config, check) = read(&format!("postgres://{start}sslmode=verify-full")).unwrap();
            assert_eq!((config.get_ssl_mode(), check), VERIFIED, "{start}");
            assert_eq!(config.get_password(), Some(password.as_bytes()));
            assert_eq!(config.get_hosts(), [Host::Tcp("localhost".to_owned())]);
        }
    }

    #[test]
    fn a_bad_url_is_refused_with_its_cause_and_without_its_password() {
        let cases = [
            (":x/d", "port"),
            ("/d?sslmode=yes", "sslmode is disable"),
            ("/d?ssl=true", "unknown option"),
            ("/d?sslmode=require&sslmode=disable", "two values"),
            ("/d?sslmode=prefer&sslrootcert=system", "needs sslmode"),
            ("/d&sslmode=require", "misplaced"),
            ("/d?SSLMODE=require", "misplaced"),
            ("/d?application_name=a?sslmode=require", "misplaced"),
            ("/d?application_name=a;sslrootcert=a.pem", "misplaced"),
        ];
        for (rest, cause) in cases {
            let said = read(&format!("postgres://u:hunter2@localhost{rest}")).unwrap_err();
            assert!(said.contains(cause) && !said.contains("hunter2"), "{said}");
        }
        let said = read("mysql://u:hunter2@h/d").unwrap_err();
        assert_eq!(said, "its URL must begin with postgres://");
    }
}
