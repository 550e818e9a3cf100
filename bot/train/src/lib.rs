//! What the tuning programs share.

/// The Adam optimiser's running means of one weight's gradient and of its square.
#[derive(Clone, Copy, Debug, Default)]
pub struct Adam {
    mean: f32,
    square: f32,
}

impl Adam {
    /// Takes in one more gradient, and gives how far to move the weight at this learning rate.
    pub fn step(&mut self, gradient: f32, rate: f32) -> f32 {
        self.mean += (gradient - self.mean) * 0.1;
        self.square += (gradient * gradient - self.square) * 0.02;
        rate * self.mean / (self.square.sqrt() + 1e-3)
    }
}
