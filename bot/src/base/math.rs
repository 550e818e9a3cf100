//! Arithmetic that gives the same bits on every platform, so that a bot's move does too.

/// An approximation of `exp(-x)` for `x` from 0 up. `f32::exp` differs between platforms.
#[inline]
pub fn exp_neg(x: f32) -> f32 {
    let root = 1.0 / (1.0 + x / 32.0);
    (0..5).fold(root, |power, _| power * power)
}

/// The mean, or 0 if there are no values.
pub fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len().max(1) as f64;
    (values.map(f64::from).sum::<f64>() / count) as f32
}

pub fn standard_deviation(values: impl ExactSizeIterator<Item = f32> + Clone) -> f32 {
    let middle = mean(values.clone());
    mean(values.map(|value| (value - middle) * (value - middle))).sqrt()
}
