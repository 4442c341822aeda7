//! The models that this build embeds. build.rs lists them, from the manifests in models/ and the Cargo features.

use crate::error::{Error, Result};
use crate::model::Model;
#[cfg(feature = "parser")]
use crate::parser::{self, Parser};
#[cfg(feature = "spelling")]
use crate::spelling::{Speller, SpellingModel};

include!(concat!(env!("OUT_DIR"), "/builtin.rs"));

/// What a model file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum ModelKind {
    Splitter,
    Speller,
    Parser,
}

/// An embedded model file.
#[non_exhaustive]
pub struct Builtin {
    /// The language's tag, such as `is`.
    pub tag: &'static str,
    /// The language's English name.
    pub name: &'static str,
    /// The file.
    pub bytes: &'static [u8],
    /// With the feature `onnx`, a splitter's network as an ONNX file.
    pub network: Option<&'static [u8]>,
}

impl ModelKind {
    /// The embedded models of this kind, in the order of their tags.
    pub fn builtins(self) -> &'static [Builtin] {
        match self {
            Self::Splitter => SPLITTERS,
            Self::Speller => SPELLERS,
            Self::Parser => PARSERS,
        }
    }

    /// The embedded model of this kind for one language.
    pub fn builtin(self, tag: &str) -> Result<&'static Builtin> {
        self.builtins().iter().find(|builtin| builtin.tag == tag).ok_or_else(|| Error::NoBuiltin {
            kind: ["splitter", "speller", "parser"][self as usize],
            tag: tag.into(),
            tags: self.builtins().iter().map(|builtin| builtin.tag).collect(),
        })
    }
}

impl Model {
    /// The embedded model for a language's tag, such as `is`.
    pub fn builtin(tag: &str) -> Result<Self> {
        Self::from_file(crate::model::FORMAT.open_embedded(ModelKind::Splitter.builtin(tag)?.bytes)?)
    }
}

#[cfg(feature = "spelling")]
impl SpellingModel {
    /// The embedded model for a language's tag.
    pub fn builtin(tag: &str) -> Result<Self> {
        Self::from_file(crate::spelling::model::FORMAT.open_embedded(ModelKind::Speller.builtin(tag)?.bytes)?)
    }
}

#[cfg(feature = "spelling")]
impl Speller {
    /// With the embedded models for a language's tag.
    pub fn builtin(tag: &str) -> Result<Self> {
        Self::with_builtins(tag, None, None)
    }

    /// With the given models, and the language's embedded ones for those that are not given.
    pub fn with_builtins(tag: &str, model: Option<SpellingModel>, splitter: Option<Model>) -> Result<Self> {
        Self::new(model.map_or_else(|| SpellingModel::builtin(tag), Ok)?, or_builtin(splitter, tag)?)
    }
}

#[cfg(feature = "parser")]
impl parser::Model {
    /// The embedded model for a language's tag.
    pub fn builtin(tag: &str) -> Result<Self> {
        Self::from_file(parser::model::FORMAT.open_embedded(ModelKind::Parser.builtin(tag)?.bytes)?)
    }
}

#[cfg(feature = "parser")]
impl Parser {
    /// With the embedded parser for a language's tag, and its speller and splitter if it has them.
    pub fn builtin(tag: &str) -> Result<Self> {
        Self::with_builtins(tag, None, None, None)
    }

    /// With the given models, and the language's embedded ones for those that are not given.
    pub fn with_builtins(
        tag: &str,
        model: Option<parser::Model>,
        spelling: Option<SpellingModel>,
        splitter: Option<Model>,
    ) -> Result<Self> {
        let model = model.map_or_else(|| parser::Model::builtin(tag), Ok)?;
        let splitter = or_builtin(splitter, tag)?;
        let has_speller = spelling.is_some() || ModelKind::Speller.builtin(tag).is_ok();
        let speller = has_speller.then(|| Speller::with_builtins(tag, spelling, splitter.clone())).transpose()?;
        Ok(Self::new(model, speller, splitter))
    }
}

/// Not every language has a splitter.
#[cfg(feature = "spelling")]
fn or_builtin(splitter: Option<Model>, tag: &str) -> Result<Option<Model>> {
    let builtin = || ModelKind::Splitter.builtin(tag).is_ok().then(|| Model::builtin(tag));
    splitter.map(Ok).or_else(builtin).transpose()
}
