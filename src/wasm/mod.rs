//! The JavaScript bindings. They turn byte offsets into UTF-16 offsets, and know no linguistics.

#[cfg(feature = "wasm-bench")]
mod bench;
#[cfg(feature = "parser")]
mod parser;
#[cfg_attr(not(feature = "wasm-splitter"), allow(dead_code))]
mod records;
#[cfg(feature = "spelling")]
mod speller;
#[cfg(feature = "wasm-splitter")]
mod splitter;

use wasm_bindgen::prelude::*;

use crate::error::Error;
use crate::vocabulary::{Kind, WordClass};

// A set RUSTFLAGS replaces the flags of .cargo/config.toml, and the kernels would then be several times slower.
#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("Kvisl's wasm needs SIMD: add `-C target-feature=+simd128` to RUSTFLAGS");

const FIRST_GROWTH: usize = 8 << 20;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    // The memory grows once, and not at each of a model's tables. Pages that are never touched cost nothing.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(FIRST_GROWTH)));
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        match error {
            Error::TextTooLong => js_sys::RangeError::new(&error.to_string()).into(),
            #[cfg(feature = "parser")]
            Error::SentenceTooLong => js_sys::RangeError::new(&error.to_string()).into(),
            _ => js_sys::Error::new(&error.to_string()).into(),
        }
    }
}

/// The most UTF-16 units that a text may have.
#[wasm_bindgen(js_name = maxTextLength)]
pub fn max_text_length() -> usize {
    crate::limits::MAX_TEXT_CHARS
}

#[derive(serde::Serialize)]
struct Names {
    kinds: [Kind; Kind::ALL.len()],
    classes: Vec<&'static str>,
}

/// What the numbers of [`records`] stand for.
#[wasm_bindgen]
pub fn names() -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&Names { kinds: Kind::ALL, classes: WordClass::ALL.map(|(_, name)| name).into() })?)
}
