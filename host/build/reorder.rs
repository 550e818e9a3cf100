//! Puts like functions side by side in a WebAssembly module.
//!
//! Gzip finds repeats only within 32 KB, and generic code repeats itself all over a module. In this
//! order it compresses about 5% better, which the first load's budget needs.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike as far as they share runs of this many bytes.
const RUN: usize = 8;
/// A run that this many functions have says nothing about any of them.
const COMMON: usize = 40;
/// A function's pull on those like it halves over this many bytes placed after it.
const HALF_LIFE: f32 = 6000.0;

/// The same program, with its functions renumbered.
pub fn for_gzip(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = order_by_likeness(&bodies);
    let moves = order.iter().zip(imported..);
    let numbers = moves
        .map(|(&old, new)| (imported + old as u32, new))
        .collect();

    let mut module = Module::new();
    Renumbering { order, numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    let reordered = module.finish();
    wasmparser::validate(&reordered)?;
    Ok(reordered)
}

/// Greedily: next comes the function with the largest share of its runs in those just placed.
fn order_by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let holders = holders.entry(run).or_default();
            if holders.last() != Some(&function) && holders.len() < COMMON {
                holders.push(function);
            }
        }
    }

    let mut pull = vec![0.0_f32; bodies.len()];
    let mut waiting: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    let most_pulled = |waiting: &[usize], pull: &[f32]| {
        (0..waiting.len()).max_by(|&a, &b| pull[waiting[a]].total_cmp(&pull[waiting[b]]))
    };
    while let Some(place) = most_pulled(&waiting, &pull) {
        let placed = waiting.swap_remove(place);
        order.push(placed);
        let fading = 0.5_f32.powf(bodies[placed].len() as f32 / HALF_LIFE);
        pull.iter_mut().for_each(|pull| *pull *= fading);
        let sharing = bodies[placed].windows(RUN).map(|run| &holders[run]);
        for holders in sharing.filter(|holders| holders.len() < COMMON) {
            for &other in holders {
                pull[other] += 1.0 / (holders.len() * (bodies[other].len() + RUN)) as f32;
            }
        }
    }
    order
}

struct Renumbering {
    /// The module's own functions, by their old places, in their new order.
    order: Vec<usize>,
    /// Each of those functions' new index by its old one. Imported functions keep theirs.
    numbers: HashMap<u32, u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.numbers.get(&old).copied().unwrap_or(old))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(code, bodies[old].clone())?;
        }
        Ok(())
    }
}
