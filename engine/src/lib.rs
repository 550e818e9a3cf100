//! The rules of dominoes in seven styles: pure, with per-seat views and a provably fair deal.
