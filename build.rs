//! Turns the folders of models/ into code: the embedded models, each language's word rules, and its `kvisl import` command.

use std::path::{Path, PathBuf};

/// A kind of model: its table in a manifest, its file, its feature's suffix, and the types that load it.
struct Kind {
    table: &'static str,
    file: &'static str,
    feature_suffix: &'static str,
    types: &'static [&'static str],
}

const KINDS: [Kind; 3] = [
    Kind { table: "splitter", file: "splitter.kvisl", feature_suffix: "", types: &["Model"] },
    Kind {
        table: "speller",
        file: "spelling.kvisl",
        feature_suffix: "-spelling",
        types: &["SpellingModel", "Speller"],
    },
    Kind { table: "parser", file: "parser.kvisl", feature_suffix: "-parser", types: &["parser::Model", "Parser"] },
];

struct Language {
    tag: String,
    name: String,
    folder: PathBuf,
    manifest: toml::Table,
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn has_feature(name: &str) -> bool {
    std::env::var("CARGO_CFG_FEATURE").is_ok_and(|features| features.split(',').any(|feature| feature == name))
}

fn identifier(name: &str) -> String {
    name.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "_")
}

impl Language {
    fn read(folder: PathBuf) -> Option<Self> {
        let path = folder.join("language.toml");
        let text = std::fs::read_to_string(&path).ok()?;
        watch(&path);
        let manifest: toml::Table = text.parse().unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let name = manifest.get("names").and_then(|names| names.get("en")?.as_str());
        let name = name.unwrap_or_else(|| panic!("{} needs `en` under [names]", path.display())).into();
        Some(Self { tag: folder.file_name()?.to_str()?.into(), name, folder, manifest })
    }

    /// A list under `[words]`.
    fn words(&self, name: &str) -> Vec<&str> {
        let Some(list) = self.manifest.get("words").and_then(|words| words.get(name)) else { return Vec::new() };
        let strings = list.as_array().and_then(|list| list.iter().map(toml::Value::as_str).collect());
        strings.unwrap_or_else(|| panic!("models/{}/language.toml: words.{name} must be a list of strings", self.tag))
    }

    fn file_to_embed(&self, kind: &Kind) -> Option<PathBuf> {
        let path = self.folder.join(kind.file);
        let is_named = has_feature(&format!("{}{}", self.tag, kind.feature_suffix));
        if !self.manifest.contains_key(kind.table) || !is_named && !has_feature("all-models") {
            None
        } else if path.exists() {
            Some(path)
        } else {
            // Training a language's first model needs a `kvisl` that is built without it.
            assert!(!is_named, "{} is missing: train it first, as docs/contributing.md says", path.display());
            watch(&self.folder);
            None
        }
    }
}

/// A table for each kind, and a constructor such as `Model::icelandic` for each model.
fn embedded_models(languages: &[Language]) -> String {
    let (mut tables, mut constructors) = (String::new(), String::new());
    for kind in &KINDS {
        let mut rows = String::new();
        for language @ Language { tag, name, folder, .. } in languages {
            let Some(path) = language.file_to_embed(kind) else { continue };
            let mut network = "None".to_owned();
            if kind.table == "splitter" && has_feature("onnx") && folder.join("network.onnx").exists() {
                network = format!("Some(include_bytes!({:?}))", folder.join("network.onnx"));
            }
            rows += &format!(
                "Builtin {{ tag: {tag:?}, name: {name:?}, bytes: include_bytes!({path:?}), network: {network} }},"
            );
            for type_name in kind.types {
                constructors += &format!(
                    "impl {type_name} {{\n/// The built-in one for {name}.\n\
                    pub fn {}() -> Result<Self> {{ Self::builtin({tag:?}) }}\n}}\n",
                    identifier(name),
                );
            }
        }
        tables += &format!("static {}S: &[Builtin] = &[{rows}];\n", kind.table.to_uppercase());
    }
    tables + &constructors
}

/// Every language's, since a model file may be loaded into a build for another.
fn word_rules(languages: &[Language]) -> String {
    let row = |language: &Language| {
        let (tag, inclusive, plain) = (&language.tag, language.words("inclusive"), language.words("plain_endings"));
        let rules = language.words("derivations").into_iter().chain(plain.iter().copied());
        let mut derivations: Vec<_> = rules.map(|rule| rule.split_once('=').unwrap_or((rule, ""))).collect();
        derivations.sort_by_key(|(ending, _)| std::cmp::Reverse(ending.len()));
        let lists = format!("inclusive: &{inclusive:?}, plain_endings: &{plain:?}, derivations: &{derivations:?}");
        format!("({tag:?}, WordRules {{ {lists} }}),")
    };
    format!("static LANGUAGES: &[(&str, WordRules)] = &[{}];", languages.iter().map(row).collect::<String>())
}

/// Lists each import/mod.rs, for the macro in src/bin/kvisl/train/import.rs.
fn importers(languages: &[Language]) -> String {
    let importer = |Language { tag, folder, .. }: &Language| {
        let path = folder.join("import").join("mod.rs");
        path.exists().then(|| format!("import_{} = {path:?},", identifier(tag)))
    };
    format!("importers! {{ {} }}", languages.iter().filter_map(importer).collect::<String>())
}

fn main() -> std::io::Result<()> {
    let folder_of = |variable| PathBuf::from(std::env::var_os(variable).expect("Cargo sets it"));
    let (root, out) = (folder_of("CARGO_MANIFEST_DIR"), folder_of("OUT_DIR"));
    // A new language comes with a line there. Watching all of models/ would rebuild after every run of the trainer.
    watch(&root.join("Cargo.toml"));
    let folders = root.join("models").read_dir()?.collect::<Result<Vec<_>, _>>()?;
    let mut languages: Vec<_> = folders.iter().filter_map(|folder| Language::read(folder.path())).collect();
    languages.sort_by(|one, other| one.tag.cmp(&other.tag));
    std::fs::write(out.join("builtin.rs"), embedded_models(&languages))?;
    std::fs::write(out.join("word_rules.rs"), word_rules(&languages))?;
    std::fs::write(out.join("importers.rs"), importers(&languages))
}
