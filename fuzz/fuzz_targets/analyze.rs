#![no_main]

#[path = "../../tests/splitter/invariants.rs"]
mod invariants;

use std::sync::LazyLock;

use kvisl::{Model, Splitter};

static MODELS: LazyLock<[Model; 2]> = LazyLock::new(|| [Model::icelandic().unwrap(), Model::german().unwrap()]);

libfuzzer_sys::fuzz_target!(|text: &str| {
    for model in &*MODELS {
        let mut splitter = Splitter::new(model.clone());
        // The first line doubles as an override, which is mostly refused.
        let first_line = text.lines().next().unwrap_or_default();
        let _ = splitter.add_split(first_line).or_else(|_| splitter.keep_whole(first_line));
        invariants::check_word(&mut splitter, text);
        invariants::check_text(&mut splitter, text);
    }
});
