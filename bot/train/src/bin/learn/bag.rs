//! The sum of a table's rows for each list of features. As a product of matrices it would be nearly
//! all zeros.

use candle_core::{CpuStorage, CustomOp1, Layout, Result, Shape, Tensor};
use dominoes_bot::internals::HIDDEN;

pub struct Bag(pub Vec<Vec<u16>>);

impl CustomOp1 for Bag {
    fn name(&self) -> &'static str {
        "bag"
    }

    fn cpu_fwd(&self, table: &CpuStorage, _: &Layout) -> Result<(CpuStorage, Shape)> {
        let rows = table.as_slice::<f32>()?.as_chunks::<HIDDEN>().0;
        let sum = |features: &Vec<u16>| {
            let mut sums = [0.0; HIDDEN];
            features
                .iter()
                .for_each(|&feature| add(&mut sums, &rows[usize::from(feature)]));
            sums
        };
        let sums = Vec::from_iter(self.0.iter().map(sum)).into_flattened();
        Ok((CpuStorage::F32(sums), (self.0.len(), HIDDEN).into()))
    }

    fn bwd(&self, table: &Tensor, _: &Tensor, slopes: &Tensor) -> Result<Option<Tensor>> {
        let (mut rows, slopes) = (
            vec![[0.0; HIDDEN]; table.dim(0)?],
            slopes.flatten_all()?.to_vec1::<f32>()?,
        );
        for (features, slope) in self.0.iter().zip(slopes.as_chunks::<HIDDEN>().0) {
            features
                .iter()
                .for_each(|&feature| add(&mut rows[usize::from(feature)], slope));
        }
        Tensor::from_vec(rows.into_flattened(), table.shape(), table.device()).map(Some)
    }
}

#[inline]
fn add(sums: &mut [f32; HIDDEN], row: &[f32; HIDDEN]) {
    sums.iter_mut()
        .zip(row)
        .for_each(|(sum, value)| *sum += value);
}
