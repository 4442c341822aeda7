//! No module of the library imports one that stands above it.

#![cfg(feature = "cli")]

use std::path::Path;

/// From the bottom up. Those up to `builtin` run on a user's device.
const LAYERS: [&str; 20] = [
    "limits",
    "error",
    "blocks",
    "container",
    "front_coding",
    "sort",
    "trie",
    "text",
    "vocabulary",
    "network",
    "model",
    "split",
    "search",
    "spelling",
    "parser",
    "builtin",
    "wasm",
    "view",
    "files",
    "train",
];

fn layer(name: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| *layer == name)
}

/// The first name of each path that starts at the crate's root, outside comments.
fn imports(source: &str) -> Vec<&str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    let paths = paths.flat_map(|path| path.strip_prefix('{').map_or(vec![path], |list| list.split(", ").collect()));
    paths
        .filter_map(|path| path.split(|character: char| !character.is_alphanumeric() && character != '_').next())
        .collect()
}

#[test]
fn no_import_points_upward() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in
        walkdir::WalkDir::new(&root).into_iter().map(|file| file.unwrap().into_path()).filter(|path| path.is_file())
    {
        let module = Path::new(file.strip_prefix(&root).unwrap().iter().next().unwrap()).file_stem().unwrap();
        if module == "lib" || module == "bin" {
            continue;
        }
        let own = layer(module.to_str().unwrap()).unwrap_or_else(|| panic!("{module:?} is in no layer"));
        for import in imports(&std::fs::read_to_string(&file).unwrap()) {
            // A name that lib.rs exports is in no layer, and could come from any.
            assert!(layer(import).is_some_and(|other| other <= own), "{} imports crate::{import}", file.display());
        }
    }
}
