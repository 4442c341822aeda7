//! Links the bindings of `kvisl::wasm` into a wasm module.

extern crate kvisl;
