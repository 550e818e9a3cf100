//! The model as it is trained, in floating point.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use candle_core::backprop::GradStore;
use candle_core::{Device, Tensor, Var, safetensors};
use candle_nn::ops::log_softmax;
use candle_nn::{AdamW, Optimizer};
use dominoes_bot::internals::{Dice, FEATURE_COUNT, HIDDEN, HIDDEN_SCALE, Model, OUTPUT_SCALE};

use crate::bag::Bag;
use crate::practice::{Batch, CANDIDATES};

/// The gain that one unit of score stands for, as a share of the usual gain or loss of a candidate.
/// It keeps close plays close in score, which reading other seats depends on.
const TEMPERATURE: f64 = 0.06;
const NAMES: [&str; 3] = ["rows", "output", "linear"];

/// The parts of a [`Model`], in the order of [`NAMES`].
pub struct Network([Var; 3]);

impl Network {
    /// It begins by playing nearly as `normal`.
    pub fn new(dice: &mut Dice) -> Result<Self> {
        let mut noise = |rows, columns, size: f32| {
            let values = (0..rows * columns).map(|_| size * (2.0 * dice.fraction() - 1.0));
            Var::from_vec(values.collect(), (rows, columns), &Device::Cpu)
        };
        Ok(Self([
            noise(FEATURE_COUNT, HIDDEN, 0.08)?,
            noise(HIDDEN, 1, 0.2)?,
            Var::new(&[[0.7f32]], &Device::Cpu)?,
        ]))
    }

    pub fn variables(&self) -> Vec<Var> {
        self.0.to_vec()
    }

    /// The slopes that make the candidates that did better more likely.
    pub fn slopes(&self, batch: Batch) -> Result<GradStore> {
        let ([rows, output, linear], device) = (&self.0, &Device::Cpu);
        let usual =
            (batch.gains.iter().map(|it| it * it).sum::<f32>() / batch.gains.len() as f32).sqrt();
        // Each choice is padded to one length, with candidates that are never picked.
        let (mut places, mut pads, mut gains, mut first) = (Vec::new(), Vec::new(), Vec::new(), 0);
        for &size in &batch.sizes {
            for slot in 0..CANDIDATES {
                let place = first + slot.min(size - 1);
                places.push(place as u32);
                pads.push(if slot < size { 0.0f32 } else { -1e4 });
                gains.push(batch.gains[place] / usual);
            }
            first += size;
        }
        let shape = (batch.sizes.len(), CANDIDATES);
        let normal = Tensor::from_vec(batch.linear, (first, 1), device)?.broadcast_mul(linear)?;
        let scores = (rows
            .apply_op1(Bag(batch.features))?
            .relu()?
            .matmul(output)?
            + normal)?;
        let scores = scores
            .flatten_all()?
            .index_select(&Tensor::new(places, device)?, 0)?
            .reshape(shape)?;
        let logs = log_softmax(&(scores + Tensor::from_vec(pads, shape, device)?)?, 1)?;
        let costs = ((&logs * TEMPERATURE)? - Tensor::from_vec(gains, shape, device)?)?;
        Ok((logs.exp()? * costs)?.mean_all()?.backward()?)
    }

    pub fn step(&self, optimiser: &mut AdamW, mut parts: Vec<GradStore>) -> Result<()> {
        let mut total = parts.pop().context("a step has parts")?;
        for variable in &self.0 {
            let mut sum = variable.zeros_like()?;
            for part in parts.iter().chain([&total]) {
                sum = (sum + part.get(variable).context("every variable has slopes")?)?;
            }
            total.insert(variable, sum);
        }
        optimiser.step(&total)?;
        // The hidden layer is shipped as bytes.
        Ok(self.0[0].set(&self.0[0].clamp(-0.99f32, 0.99f32)?)?)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let scaled = |part: &Var, scale: i32| -> Result<Vec<i16>> {
            let values = part.flatten_all()?.to_vec1::<f32>()?;
            Ok(values
                .iter()
                .map(|value| (value * scale as f32).round() as i16)
                .collect())
        };
        let [rows, output, linear] = &self.0;
        let hidden = scaled(rows, HIDDEN_SCALE)?
            .into_iter()
            .map(|it| (it as i8).cast_unsigned());
        let rest = [scaled(output, OUTPUT_SCALE)?, scaled(linear, OUTPUT_SCALE)?].concat();
        Ok(hidden
            .chain(rest.into_iter().flat_map(i16::to_le_bytes))
            .collect())
    }

    /// Practice is played by the model as it would be shipped.
    pub fn to_model(&self) -> Result<Model> {
        Model::from_bytes(&self.to_bytes()?).context("the network has the model's shape")
    }

    /// A file that is there is whole.
    pub fn save(&self, path: &Path) -> Result<()> {
        let parts: HashMap<_, _> = NAMES
            .into_iter()
            .zip(self.0.iter().map(|it| it.as_tensor().clone()))
            .collect();
        let draft = path.with_extension("draft");
        safetensors::save(&parts, &draft)?;
        Ok(std::fs::rename(draft, path)?)
    }

    pub fn load(path: &Path) -> Result<Self> {
        let parts = safetensors::load(path, &Device::Cpu)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let [rows, output, linear] =
            NAMES.map(|name| anyhow::Ok(Var::from_tensor(parts.get(name).context(name)?)?));
        Ok(Self([rows?, output?, linear?]))
    }
}
