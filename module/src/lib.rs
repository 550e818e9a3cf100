//! Dominoes for a multi-game host: JSON actions in, redacted views out.
