//! The operation that PyTorch calls `EmbeddingBag`: for each list of features, it sums those rows of a
//! table. As a product of matrices it would multiply mostly zeros.

use candle_core::{CpuStorage, CustomOp1, Layout, Result, Shape, Tensor};
use dominoes_bot::internals::HIDDEN;

/// The lists of features.
pub struct EmbeddingBag(pub Vec<Vec<u16>>);

impl CustomOp1 for EmbeddingBag {
    fn name(&self) -> &'static str {
        "embedding-bag"
    }

    fn cpu_fwd(&self, table: &CpuStorage, _: &Layout) -> Result<(CpuStorage, Shape)> {
        let (rows, _) = table.as_slice::<f32>()?.as_chunks::<HIDDEN>();
        let sum = |features: &Vec<u16>| {
            let mut sums = [0.0; HIDDEN];
            for &feature in features {
                add(&mut sums, &rows[usize::from(feature)]);
            }
            sums
        };
        let sums = Vec::from_iter(self.0.iter().map(sum)).into_flattened();
        Ok((CpuStorage::F32(sums), (self.0.len(), HIDDEN).into()))
    }

    fn bwd(&self, table: &Tensor, _: &Tensor, gradients: &Tensor) -> Result<Option<Tensor>> {
        let gradients = gradients.flatten_all()?.to_vec1::<f32>()?;
        let mut rows = vec![[0.0; HIDDEN]; table.dim(0)?];
        for (features, gradient) in self.0.iter().zip(gradients.as_chunks::<HIDDEN>().0) {
            for &feature in features {
                add(&mut rows[usize::from(feature)], gradient);
            }
        }
        Tensor::from_vec(rows.into_flattened(), table.shape(), table.device()).map(Some)
    }
}

#[inline]
fn add(sums: &mut [f32; HIDDEN], row: &[f32; HIDDEN]) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += value;
    }
}
