use super::*;

const PLAIN: (SslMode, Check) = (SslMode::Disable, Check::Nothing);
const VERIFIED: (SslMode, Check) = (SslMode::Require, Check::AuthorityAndName(None));

fn tls_of(rest: &str) -> (SslMode, Check) {
    let url = parse(&format!("postgres://{rest}")).expect(rest);
    (url.config.get_ssl_mode(), url.check)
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
        ("localhost/d?sslcert=a.crt&sslkey=a.key", VERIFIED),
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
    let in_front = passwords.map(|password| (password, format!("u:{password}@localhost/d?")));
    let behind = ("a@b?", "localhost/d?password=a@b?&".to_owned());
    for (password, start) in in_front.into_iter().chain([behind]) {
        let url = parse(&format!("postgres://{start}sslmode=verify-full")).unwrap();
        assert_eq!((url.config.get_ssl_mode(), url.check), VERIFIED, "{start}");
        assert_eq!(url.config.get_password(), Some(password.as_bytes()));
        assert_eq!(url.hosts[0].host, Some(Host::Tcp("localhost".to_owned())));
    }
}

#[test]
fn each_host_has_its_own_port_and_the_common_settings_name_none() {
    for rest in ["a:1,b:2/d?user=u", "u@/d?host=a&host=b&port=1,2"] {
        let url = parse(&format!("postgres://{rest}&target_session_attrs=primary")).unwrap();
        let hosts = Vec::from_iter(url.hosts.into_iter().map(|entry| (entry.host, entry.port)));
        let host = |name: &str| Some(Host::Tcp(name.to_owned()));
        assert_eq!(hosts, [(host("a"), 1), (host("b"), 2)]);
        assert!(url.config.get_hosts().is_empty() && url.config.get_ports().is_empty());
        assert_eq!(
            (url.config.get_user(), url.config.get_dbname()),
            (Some("u"), Some("d"))
        );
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
        ("/d?sslcert=a.crt", "needs sslkey"),
        ("/d?hostaddr=127.0.0.1,127.0.0.2", "as many"),
        ("/d&sslmode=require", "misplaced"),
        ("/d?SSLMODE=require", "misplaced"),
        ("/d?application_name=a?sslmode=require", "misplaced"),
        ("/d?application_name=a;sslrootcert=a.pem", "misplaced"),
    ];
    for (rest, cause) in cases {
        let said = parse(&format!("postgres://u:hunter2@localhost{rest}"))
            .err()
            .expect(rest);
        assert!(said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
    let said = parse("mysql://u:hunter2@h/d").err().unwrap();
    assert_eq!(said, "its URL must begin with postgres://");
}
