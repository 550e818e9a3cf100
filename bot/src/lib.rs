//! Dominoes bots that see one seat's view and nothing else.
