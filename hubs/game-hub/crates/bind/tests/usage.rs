//! The command's refusals. Having this test also has `cargo test` build the command.

use std::process::Command;

#[test]
fn it_says_what_is_missing() {
    let cases: [(&[&str], &str); 2] = [(&[], "usage:"), (&["nowhere", "out"], "binding the core")];
    for (arguments, cause) in cases {
        let mut bind = Command::new(env!("CARGO_BIN_EXE_dominoes-hub-bind"));
        let output = bind.args(arguments).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause), "{said}");
    }
}
