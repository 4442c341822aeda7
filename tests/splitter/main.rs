//! The splitter through its public API, with the shipped models.

#![cfg(feature = "all-models")]

mod headwords;
mod invariants;
mod markup;
mod model_file;
#[cfg(all(feature = "onnx", feature = "corpus"))]
mod onnx;
mod operations;
mod overrides;
mod properties;
mod search;
mod typing;

use std::sync::LazyLock;

use kvisl::{Model, Splitter};

static ICELANDIC: LazyLock<Model> = LazyLock::new(|| Model::icelandic().unwrap());
static GERMAN: LazyLock<Model> = LazyLock::new(|| Model::german().unwrap());

fn icelandic() -> Splitter {
    Splitter::new(ICELANDIC.clone())
}

fn german() -> Splitter {
    Splitter::new(GERMAN.clone())
}

/// Each case is the expected tree, from which the input is derived.
#[track_caller]
fn assert_trees(splitter: &mut Splitter, trees: &[&str]) {
    let words: Vec<String> = trees.iter().map(|tree| tree.replace(['[', ']', ' '], "")).collect();
    let found: Vec<_> = words.iter().map(|word| splitter.split(word).unwrap().to_string()).collect();
    assert_eq!(found, trees);
}
