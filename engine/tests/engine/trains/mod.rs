//! Mexican Train and Chicken Foot.

mod cases;
