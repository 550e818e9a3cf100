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

/// A script that makes certificates as PostgreSQL's manual does, and again as our errors advise.
const MANUALS_CERTIFICATES: &str = r#"
    key="-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    sign() { openssl x509 -req -CA authority.crt -CAkey authority.key "$@"; }
    openssl req -x509 $key -subj /CN=authority -keyout authority.key -out authority.crt
    openssl req -new $key -subj /CN=localhost -keyout data/server.key -out server.csr
    own="req -x509 -key data/server.key -subj /CN=localhost"
    openssl $own -out self-signed.crt
    openssl $own -out self-signed-mended.crt -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:localhost
    sign -in server.csr -out version-1.crt
    echo basicConstraints=CA:FALSE >extensions
    sign -in server.csr -out name-in-cn.crt -extfile extensions
    echo subjectAltName=DNS:localhost >extensions
    sign -in server.csr -out mended.crt -extfile extensions
    openssl req -new $key -subj /CN=dominoes -keyout client.key -out client.csr
    sign -in client.csr -out client.crt"#;

/// Each case is a URL's password and host, its query, the system's authority, and why it is refused.
fn check(postgres: &Postgres, url: &str, cases: &[(&str, &str, &str, Option<&str>)]) {
    for (password_and_host, query, system, refusal) in cases {
        let mut command = Command::new(BINARY);
        command.current_dir(&postgres.dir);
        command
            .env("SSL_CERT_FILE", system)
            .env_remove("SSL_CERT_DIR")
            .env_remove("PGPASSWORD");
        let url = format!("{}?{query}", url.replace("@127.0.0.1", password_and_host));
        match (back_up_with(command, "--database", &url), refusal) {
            (Ok(_), None) => {}
            (Err(stderr), Some(cause)) if stderr.contains(cause) => {}
            (outcome, _) => panic!("{url}: {outcome:?}"),
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_url_that_asks_for_tls_never_goes_without() {
    let no_tls = Some("does not support TLS");
    let postgres = Postgres::start();
    check(
        &postgres,
        &postgres.database_with_rooms(),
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
        &postgres.database_with_rooms(),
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

#[test]
#[ignore = "needs PostgreSQL"]
fn a_certificate_from_the_manual_works_or_the_error_says_how_to_mend_it() {
    let postgres = Postgres::start();
    let url = postgres.database_with_rooms();
    output(postgres.command("sh").args(["-ec", MANUALS_CERTIFICATES]));
    sql(&url, "ALTER SYSTEM SET ssl = on");
    let mut describe = postgres.command("openssl");
    let described = output(describe.args(["x509", "-text", "-in", "version-1.crt"]));
    // From 3.2, OpenSSL makes version 3 even with no extensions.
    let advice_for_version_1 = if described.contains("Version: 1") {
        "-extfile"
    } else {
        "subjectAltName"
    };
    for (certificate, authority, refusal) in [
        (
            "self-signed",
            "self-signed",
            Some("basicConstraints=CA:FALSE"),
        ),
        ("self-signed-mended", "self-signed-mended", None),
        ("version-1", "authority", Some(advice_for_version_1)),
        ("name-in-cn", "authority", Some("a CN is not read")),
        ("mended", "self-signed-mended", Some("sslrootcert=FILE")),
        ("mended", "authority", None),
    ] {
        sql(
            &url,
            &format!("ALTER SYSTEM SET ssl_cert_file = '../{certificate}.crt'"),
        );
        assert!(postgres.control(&["restart"]));
        let verified = format!("sslrootcert={authority}.crt");
        let cases = [
            ("@localhost", "sslmode=require", "", None),
            ("@localhost", &verified, "", refusal),
        ];
        check(&postgres, &url, &cases);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_client_certificate_and_pgpassword_are_used() {
    let postgres = Postgres::start();
    let url = postgres.database_with_rooms();
    output(postgres.command("sh").args(["-ec", MANUALS_CERTIFICATES]));
    for setting in [
        "ssl = on",
        "ssl_cert_file = '../mended.crt'",
        "ssl_ca_file = '../authority.crt'",
    ] {
        sql(&url, &format!("ALTER SYSTEM SET {setting}"));
    }
    sql(&url, "ALTER ROLE dominoes PASSWORD 'hunter2'");
    let rules = "hostssl all all 127.0.0.1/32 cert\nhostnossl all all 127.0.0.1/32 scram-sha-256\n";
    std::fs::write(postgres.dir.path().join("data/pg_hba.conf"), rules).unwrap();
    assert!(postgres.control(&["restart"]));
    let host = "@localhost";
    let system = "authority.crt";
    let cases = [
        (host, "sslcert=client.crt&sslkey=client.key", system, None),
        (
            host,
            "sslmode=verify-full",
            system,
            Some("client certificate"),
        ),
        (
            host,
            "sslcert=client.crt&sslkey=missing.key",
            system,
            Some("cannot read sslkey"),
        ),
        (
            host,
            "sslcert=client.key&sslkey=client.key",
            system,
            Some("holds no certificate"),
        ),
        (host, "", system, Some("in the URL or in PGPASSWORD")),
    ];
    check(&postgres, &url, &cases);

    let with_password_in_url = url.replace('@', ":hunter2@");
    for (url, variable, is_accepted) in [
        (&url, "hunter2", true),
        (&url, "wrong", false),
        (&with_password_in_url, "wrong", true),
    ] {
        let mut command = Command::new(BINARY);
        command.env("PGPASSWORD", variable);
        assert_eq!(
            back_up_with(command, "--database", url).is_ok(),
            is_accepted,
            "{variable}"
        );
    }
}
