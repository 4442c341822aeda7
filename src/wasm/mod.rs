//! The JavaScript bindings. They turn byte offsets into UTF-16 offsets, and know no linguistics.

#[cfg(any(feature = "en-parser", feature = "is-parser"))]
mod parser;
#[cfg_attr(not(feature = "wasm-splitter"), allow(dead_code))]
mod records;
#[cfg(feature = "spelling")]
mod speller;
#[cfg(feature = "wasm-splitter")]
mod splitter;
#[cfg(feature = "wasm-splitter")]
mod view;

use wasm_bindgen::prelude::*;

use crate::error::Error;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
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
    crate::MAX_TEXT_CHARS
}

/// The names that [`records`] refers to by number.
#[wasm_bindgen(js_name = wordClasses)]
pub fn word_classes() -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&crate::WordClass::ALL.map(|(_, name)| name))?)
}
