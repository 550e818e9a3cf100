//! The model as it is trained, in floating point.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use candle_core::backprop::GradStore;
use candle_core::{Device, Tensor, Var, safetensors};
use candle_nn::ops::log_softmax;
use candle_nn::{AdamW, Optimizer};
use dominoes_bot::internals::{FEATURE_COUNT, HIDDEN, HIDDEN_SCALE, Model, OUTPUT_SCALE, Rng};

use crate::embedding_bag::EmbeddingBag;
use crate::self_play::{Batch, MAX_CANDIDATES};

/// The weight of the entropy in the loss, where the advantages have a root mean square of 1. It
/// keeps nearly equal plays close in score. The bot needs that to guess hidden tiles from the plays
/// that others chose.
const ENTROPY_WEIGHT: f64 = 0.06;
/// The names of the tensors in a checkpoint.
const TENSOR_NAMES: [&str; 3] = ["rows", "output", "linear"];

/// The weights of a [`Model`].
pub struct Network {
    /// The first layer, with a row of weights for each feature.
    rows: Var,
    output: Var,
    /// The multiplier of the score that the `normal` bot gives a play.
    normal_bot_weight: Var,
}

impl Network {
    /// A network that plays nearly as the `normal` bot does.
    pub fn new(rng: &mut Rng) -> Result<Self> {
        let mut noise = |rows, columns, size: f32| {
            let values = (0..rows * columns).map(|_| size * (2.0 * rng.fraction() - 1.0));
            Var::from_vec(values.collect(), (rows, columns), &Device::Cpu)
        };
        Ok(Self {
            rows: noise(FEATURE_COUNT, HIDDEN, 0.08)?,
            output: noise(HIDDEN, 1, 0.2)?,
            normal_bot_weight: Var::new(&[[0.7f32]], &Device::Cpu)?,
        })
    }

    /// The variables, in the order of [`TENSOR_NAMES`].
    pub fn variables(&self) -> Vec<Var> {
        [&self.rows, &self.output, &self.normal_bot_weight]
            .map(Var::clone)
            .into()
    }

    /// The gradients of a loss that falls as the candidates that did better become more likely.
    pub fn gradients(&self, batch: Batch) -> Result<GradStore> {
        let device = &Device::Cpu;
        let squares = batch.advantages.iter().map(|value| value * value);
        let root_mean_square = (squares.sum::<f32>() / batch.advantages.len() as f32).sqrt();
        // Each choice is padded to one length, and a mask keeps the padding from being picked.
        let mut indexes = Vec::new();
        let mut mask = Vec::new();
        let mut advantages = Vec::new();
        let mut candidates = 0;
        for &size in &batch.choice_sizes {
            for slot in 0..MAX_CANDIDATES {
                let index = candidates + slot.min(size - 1);
                indexes.push(index as u32);
                mask.push(if slot < size { 0.0f32 } else { -1e4 });
                advantages.push(batch.advantages[index] / root_mean_square);
            }
            candidates += size;
        }
        let shape = (batch.choice_sizes.len(), MAX_CANDIDATES);
        let normal = Tensor::from_vec(batch.normal_scores, (candidates, 1), device)?
            .broadcast_mul(&self.normal_bot_weight)?;
        let hidden = self.rows.apply_op1(EmbeddingBag(batch.features))?.relu()?;
        let scores = (hidden.matmul(&self.output)? + normal)?
            .flatten_all()?
            .index_select(&Tensor::new(indexes, device)?, 0)?
            .reshape(shape)?;
        let log_chances = log_softmax(&(scores + Tensor::from_vec(mask, shape, device)?)?, 1)?;
        let advantages = Tensor::from_vec(advantages, shape, device)?;
        let costs = ((&log_chances * ENTROPY_WEIGHT)? - advantages)?;
        Ok((log_chances.exp()? * costs)?.mean_all()?.backward()?)
    }

    /// Takes one step of the optimiser, with the sum of several batches' gradients.
    pub fn step(&self, optimiser: &mut AdamW, mut gradients: Vec<GradStore>) -> Result<()> {
        let mut total = gradients.pop().context("a step needs a batch")?;
        for variable in &self.variables() {
            let mut sum = variable.zeros_like()?;
            for batch in gradients.iter().chain([&total]) {
                sum = (sum + batch.get(variable).context("a variable has no gradient")?)?;
            }
            total.insert(variable, sum);
        }
        optimiser.step(&total)?;
        // Each of the hidden layer's weights must fit in a byte of the weights file.
        Ok(self.rows.set(&self.rows.clamp(-0.99f32, 0.99f32)?)?)
    }

    /// The weights as integers, in the layout that [`Model::from_bytes`] reads.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let quantise = |variable: &Var, scale: i32| -> Result<Vec<i16>> {
            let values = variable.flatten_all()?.to_vec1::<f32>()?.into_iter();
            Ok(values
                .map(|value| (value * scale as f32).round() as i16)
                .collect())
        };
        let rows = quantise(&self.rows, HIDDEN_SCALE)?.into_iter();
        let mut bytes = Vec::from_iter(rows.map(|weight| (weight as i8).cast_unsigned()));
        for variable in [&self.output, &self.normal_bot_weight] {
            let weights = quantise(variable, OUTPUT_SCALE)?.into_iter();
            bytes.extend(weights.flat_map(i16::to_le_bytes));
        }
        Ok(bytes)
    }

    /// The model as it would be shipped, which is what plays the training hands.
    pub fn to_model(&self) -> Result<Model> {
        Model::from_bytes(&self.to_bytes()?).context("the network does not have the model's shape")
    }

    /// Writes a checkpoint. It is renamed into place, so a run that is killed leaves no partial one.
    pub fn save(&self, path: &Path) -> Result<()> {
        let tensors = self.variables().into_iter().map(Var::into_inner);
        let named: HashMap<_, _> = TENSOR_NAMES.into_iter().zip(tensors).collect();
        let draft = path.with_extension("draft");
        safetensors::save(&named, &draft)?;
        Ok(std::fs::rename(draft, path)?)
    }

    pub fn load(path: &Path) -> Result<Self> {
        let tensors = safetensors::load(path, &Device::Cpu)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let [rows, output, normal_bot_weight] = TENSOR_NAMES.map(|name| {
            let missing = || format!("{} has no tensor named {name}", path.display());
            anyhow::Ok(Var::from_tensor(tensors.get(name).with_context(missing)?)?)
        });
        Ok(Self {
            rows: rows?,
            output: output?,
            normal_bot_weight: normal_bot_weight?,
        })
    }
}
