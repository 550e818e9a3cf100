//! TLS to PostgreSQL. By default, and for `verify-full`, rustls's own verifier checks the certificate.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::verify_server_cert_signed_by_trust_anchor;
use rustls::crypto::{self, CryptoProvider};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;
use x509_cert::der::{Decode, Encode};

/// What is asked of the database's certificate.
#[derive(Clone, Debug, PartialEq)]
pub enum Check {
    Nothing,
    /// An authority in this file must have signed it, for any host.
    Authority(String),
    /// It must name the host, and an authority in this file, or else of the system, must have signed it.
    AuthorityAndName(Option<String>),
}

/// The files of `sslcert` and `sslkey`.
pub struct ClientCertificate {
    pub certificate: String,
    pub key: String,
}

pub fn connector(
    check: &Check,
    client: Option<&ClientCertificate>,
) -> Result<MakeRustlsConnect, String> {
    #[allow(deprecated, reason = "the other provider takes minutes to compile")]
    let provider = Arc::new(crypto::ring::default_provider());
    let builder = ClientConfig::builder_with_provider(Arc::clone(&provider))
        .with_safe_default_protocol_versions()
        .map_err(|cause| cause.to_string())?;
    let relaxed = |roots| {
        let provider = Arc::clone(&provider);
        Arc::new(Relaxed { roots, provider })
    };
    let builder = match check {
        Check::AuthorityAndName(file) => {
            builder.with_root_certificates(authorities(file.as_deref())?)
        }
        Check::Authority(file) => builder
            .dangerous()
            .with_custom_certificate_verifier(relaxed(Some(authorities(Some(file))?))),
        Check::Nothing => builder
            .dangerous()
            .with_custom_certificate_verifier(relaxed(None)),
    };
    Ok(MakeRustlsConnect::new(match client {
        Some(client) => builder.with_client_cert_resolver(Arc::new(client.read(&provider)?)),
        None => builder.with_no_client_auth(),
    }))
}

fn authorities(file: Option<&str>) -> Result<RootCertStore, String> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(match file {
        Some(file) => read_certificates("sslrootcert", file)?,
        None => rustls_native_certs::load_native_certs().certs,
    });
    Ok(roots)
}

fn read_certificates(parameter: &str, file: &str) -> Result<Vec<CertificateDer<'static>>, String> {
    let read: Result<Vec<_>, _> = CertificateDer::pem_file_iter(file).and_then(Iterator::collect);
    match read {
        Ok(certificates) if !certificates.is_empty() => Ok(certificates),
        Ok(_) => Err(format!("{parameter}, {file}, holds no certificate in PEM")),
        Err(cause) => Err(format!("cannot read {parameter}, {file}: {cause}")),
    }
}

impl ClientCertificate {
    /// The certificate is sent unparsed, so it may be of X.509 version 1, which rustls cannot read.
    fn read(&self, provider: &CryptoProvider) -> Result<SingleCertAndKey, String> {
        let unusable = |cause: String| {
            format!(
                "cannot read sslkey, {}, which must be PEM with no passphrase: {cause}",
                self.key
            )
        };
        let chain = read_certificates("sslcert", &self.certificate)?;
        let key =
            PrivateKeyDer::from_pem_file(&self.key).map_err(|cause| unusable(cause.to_string()))?;
        let key = provider.key_provider.load_private_key(key);
        Ok(CertifiedKey::new(chain, key.map_err(|cause| unusable(cause.to_string()))?).into())
    }
}

/// Leaves out the checks that a weaker `sslmode` waives, for which rustls has no switch. Every check
/// that remains is rustls's. The host must always prove that it has the certificate's key, because
/// channel binding relies on that.
#[derive(Debug)]
struct Relaxed {
    /// The authorities of `sslrootcert`. Without them, any certificate will do.
    roots: Option<RootCertStore>,
    provider: Arc<CryptoProvider>,
}

impl ServerCertVerifier for Relaxed {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        _name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if let Some(roots) = &self.roots {
            let parsed = ParsedCertificate::try_from(certificate)?;
            let algorithms = self.provider.signature_verification_algorithms.all;
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                roots,
                intermediates,
                now,
                algorithms,
            )?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        let algorithms = &self.provider.signature_verification_algorithms;
        crypto::verify_tls12_signature(message, certificate, signature, algorithms)
    }

    /// rustls cannot parse X.509 version 1, so it is then given the certificate's bare key.
    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        let algorithms = &self.provider.signature_verification_algorithms;
        crypto::verify_tls13_signature(message, certificate, signature, algorithms).or_else(
            |error| {
                let key = x509_cert::Certificate::from_der(certificate)
                    .and_then(|parsed| parsed.tbs_certificate.subject_public_key_info.to_der())
                    .map_err(|_| error)?;
                crypto::verify_tls13_signature_with_raw_key(
                    message,
                    &key.into(),
                    signature,
                    algorithms,
                )
            },
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.provider
            .signature_verification_algorithms
            .supported_schemes()
    }
}
