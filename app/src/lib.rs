//! The standalone dominoes web app.
