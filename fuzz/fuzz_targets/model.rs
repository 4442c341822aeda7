#![no_main]

#[path = "../../tests/splitter/invariants.rs"]
mod invariants;

use kvisl::{Model, Splitter};

// Seed it with a small model file. The checksum is mended, so that the fuzzer gets past it.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = bytes.to_vec();
    if let Some((header, body)) = bytes.split_at_mut_checked(16) {
        header[12..].copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    }
    if let Ok(model) = Model::from_bytes(&bytes) {
        let mut splitter = Splitter::new(model);
        for word in ["sólhattur", "Fuß-sólhúsum", "ahúsue-"] {
            invariants::check_word(&mut splitter, word);
            invariants::check_text(&mut splitter, word);
        }
    }
});
