//! Reaching PostgreSQL from its URL, with TLS as `sslmode` says.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres::config::{Config, Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

const CONNECT_WAIT: Duration = Duration::from_secs(3);

/// It holds the password, so it is not `Debug`, and no error quotes the URL.
#[derive(Clone)]
pub struct Address {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
}

/// How much of the database's certificate is checked.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Check {
    Nothing,
    Authority,
    AuthorityAndName,
}

impl Address {
    pub fn parse(url: &str) -> Result<Self, String> {
        let (config, check, roots) = read(url)?;
        #[allow(deprecated, reason = "the other provider takes minutes to compile")]
        let provider = Arc::new(crypto::ring::default_provider());
        let verifier = Verifier {
            check,
            roots: authorities(check, roots)?,
            algorithms: provider.signature_verification_algorithms,
        };
        let tls = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .map_err(|cause| cause.to_string())?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier))
            .with_no_client_auth();
        let tls = MakeRustlsConnect::new(tls);
        Ok(Self { config, tls })
    }
}

/// The driver reads all but `sslmode`, of which it knows half, and `sslrootcert`.
fn read(url: &str) -> Result<(Config, Check, Option<String>), String> {
    if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
        return Err("its URL must begin with postgres://".to_owned());
    }
    let (start, query) = url.split_once('?').unwrap_or((url, ""));
    let (mut mode, mut roots, mut rest) = (None, None, Vec::new());
    for pair in query.split('&') {
        match form_urlencoded::parse(pair.as_bytes()).next() {
            Some((key, value)) if key == "sslmode" => mode = Some(value),
            Some((key, value)) if key == "sslrootcert" => roots = Some(value.into_owned()),
            _ => rest.push(pair),
        }
    }
    let parsed = format!("{start}?{}", rest.join("&")).parse();
    let mut config: Config = parsed.map_err(|cause| super::describe(&cause))?;
    let usual = if is_local(&config) {
        "disable"
    } else {
        "verify-full"
    };
    let (mode, check) = match mode.as_deref().unwrap_or(usual) {
        "disable" => (SslMode::Disable, Check::Nothing),
        "allow" | "prefer" => (SslMode::Prefer, Check::Nothing),
        "require" if roots.is_none() => (SslMode::Require, Check::Nothing),
        "require" | "verify-ca" => (SslMode::Require, Check::Authority),
        "verify-full" => (SslMode::Require, Check::AuthorityAndName),
        _ => {
            return Err("sslmode is disable, prefer, require, verify-ca or verify-full".to_owned());
        }
    };
    config.ssl_mode(mode);
    if config.get_connect_timeout().is_none() {
        config.connect_timeout(CONNECT_WAIT);
    }
    Ok((config, check, roots))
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

/// Those in the file, or else the system's.
fn authorities(check: Check, file: Option<String>) -> Result<RootCertStore, String> {
    let certificates = match file.filter(|it| it != "system") {
        _ if check == Check::Nothing => Vec::new(),
        Some(file) => CertificateDer::pem_file_iter(&file)
            .and_then(Iterator::collect)
            .map_err(|cause| format!("cannot read sslrootcert, {file}: {cause}"))?,
        None => rustls_native_certs::load_native_certs().certs,
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    Ok(roots)
}

#[derive(Debug)]
struct Verifier {
    check: Check,
    roots: RootCertStore,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if self.check >= Check::Authority {
            let parsed = ParsedCertificate::try_from(certificate)?;
            let algorithms = self.algorithms.all;
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                &self.roots,
                intermediates,
                now,
                algorithms,
            )?;
            if self.check == Check::AuthorityAndName {
                verify_server_name(&parsed, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tls_is_verified_unless_the_host_is_this_machine_or_the_url_says_otherwise() {
        let (plain, verified) = (
            (SslMode::Disable, Check::Nothing),
            (SslMode::Require, Check::AuthorityAndName),
        );
        let cases = [
            ("db.example/d", verified),
            ("192.0.2.1/d?application_name=a", verified),
            ("localhost,db.example/d", verified),
            ("localhost/d?hostaddr=192.0.2.1", verified),
            ("localhost.example/d", verified),
            ("localhost/d?sslmode=verify-full", verified),
            ("localhost/d", plain),
            ("[::1]:5433/d", plain),
            ("db.example/d?sslmode=disable", plain),
            #[cfg(unix)]
            ("/d?host=/run/postgresql", plain),
        ];
        for (rest, wanted) in cases {
            let (config, check, _) = read(&format!("postgres://u:p@{rest}")).unwrap();
            assert_eq!((config.get_ssl_mode(), check), wanted, "{rest}");
        }
    }

    #[test]
    fn a_bad_url_is_refused_without_its_password() {
        for url in [
            "mysql://u:hunter2@h/d",
            "postgres://u:hunter2@h:x/d",
            "postgres://u:hunter2@h/d?sslmode=yes",
        ] {
            assert!(!read(url).unwrap_err().contains("hunter2"));
        }
    }
}
