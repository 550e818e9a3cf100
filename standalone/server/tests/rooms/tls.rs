//! TLS to PostgreSQL, with real certificates.

use std::process::Command;

use crate::backup::back_up_with;
use crate::support::postgres::{output, sql};
use crate::support::{BINARY, Postgres};

/// The database's certificate is for `localhost`, so to `127.0.0.1` it is another host's.
const CERTIFICATES: &str = r#"
    new() { openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "$@"; }
    new -subj /CN=other -keyout other.key -out other.crt
    new -subj /CN=authority -keyout authority.key -out authority.crt
    new -subj /CN=localhost -keyout data/server.key -out data/server.crt -CA authority.crt -CAkey authority.key \
        -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE"#;

/// Each case is a URL's password and host, its query, the system's authority, and why it is refused.
fn check(postgres: &Postgres, cases: &[(&str, &str, &str, Option<&str>)]) {
    let url = postgres.database_with_rooms();
    for (place, query, system, refusal) in cases {
        let mut command = Command::new(BINARY);
        command.current_dir(&postgres.dir);
        command
            .env("SSL_CERT_FILE", system)
            .env_remove("SSL_CERT_DIR");
        let url = format!("{}?{query}", url.replace("@127.0.0.1", place));
        match (back_up_with(command, "--database", &url), refusal) {
            (Ok(_), None) => {}
            (Err(said), Some(cause)) if said.contains(cause) => {}
            (outcome, _) => panic!("{url}: {outcome:?}"),
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_url_that_asks_for_tls_never_goes_without() {
    let no_tls = Some("does not support TLS");
    check(
        &Postgres::start(),
        &[
            ("@localhost", "sslmode=prefer", "", None),
            (":a?b@localhost", "", "", None),
            ("@localhost", "sslmode=require", "", no_tls),
            (":a?b@localhost", "sslmode=require", "", no_tls),
            ("@localhost", "sslrootcert=system", "", no_tls),
            (
                "@localhost",
                "application_name=a?sslmode=require",
                "",
                Some("misplaced"),
            ),
        ],
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn each_sslmode_checks_what_it_says() {
    let postgres = Postgres::start();
    output(postgres.command("sh").args(["-ec", CERTIFICATES]));
    sql(&postgres.url("postgres"), "ALTER SYSTEM SET ssl = on");
    assert!(postgres.control(&["restart"]));
    let (own, another) = ("@localhost", "@127.0.0.1");
    let (signer, other) = ("authority.crt", "other.crt");
    let (unknown, misnamed) = (Some("UnknownIssuer"), Some("not valid for name"));
    check(
        &postgres,
        &[
            (another, "sslmode=require", other, None),
            (own, "sslmode=verify-ca", other, unknown),
            (own, "sslmode=verify-full", other, unknown),
            (own, "sslmode=verify-ca", signer, None),
            (another, "sslmode=verify-ca", signer, misnamed),
            (
                another,
                "sslmode=verify-ca&sslrootcert=system",
                signer,
                misnamed,
            ),
            (
                another,
                "sslmode=require&sslrootcert=system",
                signer,
                misnamed,
            ),
            (
                own,
                "sslmode=verify-full&sslrootcert=authority.crt",
                other,
                None,
            ),
            (
                another,
                "sslmode=verify-full&sslrootcert=authority.crt",
                other,
                misnamed,
            ),
            (
                another,
                "sslmode=verify-ca&sslrootcert=authority.crt",
                other,
                None,
            ),
            (own, "sslmode=prefer&sslrootcert=other.crt", signer, unknown),
        ],
    );
}
