//! Imports Loka-Orð, an open lexicon of Icelandic, as labelled trees.

use std::io::BufRead;
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::families::family_hashes;
use super::files::{Source, as_text, in_file};
use super::{Forms, Headword, Row, Tree};
use crate::error::{Error, Result};
use crate::vocabulary::{Kind, WordClass};

/// The keys under which an entry lists its inflected forms.
const FORM_KEYS: [&str; 10] =
    ["et", "ft", "frumstig", "miðstig", "efstastig", "germynd", "miðmynd", "lýsingarháttur", "sb", "vb"];
/// Patronymics are all alike, and would swamp the other names.
const PATRONYMICS_ONE_IN: u8 = 20;
/// No real entry is this deep; one that names itself as a part would be.
const MAX_DEPTH: usize = 12;

#[derive(Deserialize)]
struct Entry {
    #[serde(rename = "orð")]
    word: String,
    #[serde(rename = "flokkur")]
    category: String,
    #[serde(rename = "undirflokkur", default)]
    subcategory: String,
    #[serde(rename = "kennistrengur")]
    id: String,
    #[serde(rename = "samsett", default)]
    parts: Vec<EntryPart>,
    #[serde(rename = "ósjálfstætt", default)]
    bound: bool,
    #[serde(flatten)]
    rest: serde_json::Map<String, Value>,
}

#[derive(Deserialize)]
struct EntryPart {
    #[serde(rename = "mynd")]
    spelling: Option<String>,
    #[serde(rename = "samsetning", default)]
    joint: String,
    #[serde(rename = "kennistrengur")]
    id: String,
}

/// The source writes `ł` for an `l` that is pronounced in a certain way.
fn plain(text: &str) -> String {
    text.replace('ł', "l").replace('Ł', "L")
}

impl Entry {
    /// Those in `-barn` are filed as common nouns.
    fn is_patronymic(&self) -> bool {
        self.subcategory == "kenninafn" || self.word.starts_with(char::is_uppercase) && self.word.ends_with("barn")
    }

    fn class(&self) -> WordClass {
        match (&*self.category, &*self.subcategory) {
            _ if self.is_patronymic() => WordClass::Name,
            ("nafnorð", _) => WordClass::Noun,
            ("sérnafn", _) => WordClass::Name,
            ("lýsingarorð", _) => WordClass::Adjective,
            ("sagnorð", _) => WordClass::Verb,
            ("töluorð", _) => WordClass::Numeral,
            ("fornafn", _) => WordClass::Pronoun,
            ("greinir", _) => WordClass::Article,
            (_, "atviksorð") => WordClass::Adverb,
            (_, "forsetning") => WordClass::Preposition,
            (_, "samtenging") => WordClass::Conjunction,
            (_, "upphrópun") => WordClass::Interjection,
            _ => WordClass::Particle,
        }
    }

    fn forms(&self) -> Vec<String> {
        let mut forms = vec![plain(&self.word).to_lowercase()];
        let mut pending: Vec<&Value> = FORM_KEYS.iter().filter_map(|key| self.rest.get(*key)).collect();
        while let Some(value) = pending.pop() {
            match value {
                Value::String(form) => forms.push(plain(form).to_lowercase()),
                Value::Array(values) => pending.extend(values),
                Value::Object(values) => {
                    pending.extend(values.iter().filter(|field| field.0 != "frumlag").map(|field| field.1))
                }
                _ => {}
            }
        }
        forms.retain(|form| !form.is_empty() && form.chars().all(char::is_alphabetic));
        forms.sort();
        forms.dedup();
        forms
    }
}

/// The lexicon, and the lists that say how to read its bound parts.
pub struct Lexicon {
    entries: Vec<Entry>,
    indices: FxHashMap<String, usize>,
    /// Bound parts that are glued back on.
    glued: FxHashSet<String>,
    /// Bound parts that stay, written `sam-` and `-legur`.
    affixes: FxHashSet<String>,
}

/// A corpus in three parts, with all forms of a word in one of them.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Division {
    pub train: Vec<Row>,
    pub dev: Vec<Row>,
    pub test: Vec<Row>,
}

impl Lexicon {
    /// Reads a JSON Lines file, or a folder with one JSON file for each entry, such as an upstream checkout.
    pub fn read(path: &Path, glued: Vec<String>, affixes: Vec<String>) -> Result<Self> {
        let mut entries = if path.is_dir() { read_folder(path)? } else { in_file(path, || read_lines(path))? };
        if entries.is_empty() {
            return Err(Error::Corpus(format!("{} holds no Loka-Orð entries", path.display())));
        }
        entries.sort_by(|one, other| one.id.cmp(&other.id));
        let indices = entries.iter().enumerate().map(|(index, entry)| (entry.id.clone(), index)).collect();
        Ok(Self { entries, indices, glued: glued.into_iter().collect(), affixes: affixes.into_iter().collect() })
    }

    /// One row for each form of each entry whose tree carries over to it.
    pub fn rows(&self) -> Vec<Row> {
        let is_sampled =
            |entry: &Entry| !entry.is_patronymic() || Sha256::digest(&entry.id)[0].is_multiple_of(PATRONYMICS_ONE_IN);
        let mut rows = Vec::new();
        for entry in self.entries.iter().filter(|entry| !entry.bound && is_sampled(entry)) {
            let lemma = plain(&entry.word).to_lowercase();
            let Some(mut tree) = self.tree(entry, &lemma, 0, 0) else { continue };
            tree.headword = Some(Headword::new(&plain(&entry.word), Some(entry.class())));
            rows.extend(
                entry.forms().into_iter().filter_map(|word| Some(Row { tree: tree.inflected(&lemma, &word)?, word })),
            );
        }
        rows
    }

    /// The tree of `entry` over the rest of `word` from `start`, where it may stand in any form.
    fn tree(&self, entry: &Entry, word: &str, start: usize, depth: usize) -> Option<Tree> {
        let mut children: Vec<Tree> = Vec::new();
        let mut position = start;
        for (index, part) in entry.parts.iter().enumerate().filter(|_| entry.parts.len() > 1 && depth < MAX_DEPTH) {
            let linked = &self.entries[*self.indices.get(&part.id)?];
            let is_last = index + 1 == entry.parts.len();
            let end = if is_last { word.len() } else { position + modifier_length(part, linked, &word[position..])? };
            let text = word.get(position..end).filter(|text| !text.is_empty())?;
            let is_glued = linked.bound && self.glued.contains(&plain(&linked.word).to_lowercase());
            if let Some(previous) = children.last_mut().filter(|_| is_glued) {
                glue(previous, end);
            } else {
                let mut child =
                    self.tree(linked, &word[..end], position, depth + 1).unwrap_or(Tree::leaf(position..end));
                child.headword = Some(self.headword(part, linked, text, index > 0, is_last));
                children.push(child);
            }
            position = end;
        }
        Some(if children.is_empty() { Tree::leaf(start..word.len()) } else { Tree::over(children) })
    }

    fn headword(&self, part: &EntryPart, linked: &Entry, text: &str, follows: bool, is_last: bool) -> Headword {
        let mut headword = Headword::new(&plain(&linked.word), Some(linked.class()));
        if follows && self.affixes.contains(&format!("-{}", headword.lemma)) {
            headword.kind = Kind::Suffix;
        } else if !is_last && self.affixes.contains(&format!("{text}-")) {
            return Headword { kind: Kind::Prefix, ..Headword::new(text, None) };
        }
        if part.joint == "bandstafs" && !is_last {
            let lemma = headword.lemma.to_lowercase();
            let shared = text.chars().zip(lemma.chars()).take_while(|(one, other)| one == other).count();
            let link: String = text.chars().skip(shared).collect();
            headword.link = Some(link).filter(|link| link.chars().count() <= 2 && shared > 1).unwrap_or_default();
        }
        headword
    }
}

/// Extends a tree's last leaf to `end`. Whatever ends in that leaf is no longer a form of its old headword.
fn glue(tree: &mut Tree, end: usize) {
    (tree.span.end, tree.headword) = (end, None);
    if let Some(head) = tree.children.last_mut() {
        glue(head, end);
    }
}

/// How many bytes at the start of `rest` the modifier takes. One that inflects along with the head has no fixed spelling.
fn modifier_length(part: &EntryPart, linked: &Entry, rest: &str) -> Option<usize> {
    let spellings =
        part.spelling.as_ref().map_or_else(|| linked.forms(), |spelling| vec![plain(spelling).to_lowercase()]);
    spellings.iter().filter(|spelling| rest.starts_with(*spelling)).map(String::len).max()
}

fn read_lines(path: &Path) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for (line, bytes) in (1..).zip(Source::from(path).open()?.split(b'\n')) {
        let bytes = bytes?;
        let text = as_text(&bytes, line)?.trim();
        if !text.is_empty() {
            entries.push(serde_json::from_str(text).map_err(|error| Error::Line { line, cause: error.to_string() })?);
        }
    }
    Ok(entries)
}

fn read_folder(folder: &Path) -> Result<Vec<Entry>> {
    let data = Some(folder.join("lokaord/database/data")).filter(|data| data.is_dir());
    let mut entries = Vec::new();
    for file in walkdir::WalkDir::new(data.as_deref().unwrap_or(folder)) {
        let path = file.map_err(std::io::Error::from)?.into_path();
        if path.extension().is_some_and(|extension| extension == "json") {
            let invalid = |error: serde_json::Error| Error::Corpus(error.to_string());
            entries.extend(in_file(&path, || {
                let value: Value = serde_json::from_reader(Source::from(&*path).open()?).map_err(invalid)?;
                // Abbreviations lie beside the words, and have no `orð`.
                value.get("orð").is_some().then(|| serde_json::from_value::<Entry>(value).map_err(invalid)).transpose()
            })?);
        }
    }
    Ok(entries)
}

/// Sends a tenth of the families to test and a tenth to dev, by their hash. Names go to train.
///
/// Where dev and test words are given, they decide: a lemma follows its given forms, and all the rest is train.
pub fn divide(rows: Vec<Row>, given: Option<(&Forms, &Forms)>) -> Division {
    let is_name =
        |row: &Row| row.tree.headword.as_ref().is_some_and(|headword| headword.class == Some(WordClass::Name));
    let (names, words): (Vec<Row>, Vec<Row>) = rows.into_iter().partition(is_name);
    let families = family_hashes(&words);
    let given_places: Option<FxHashMap<u64, u64>> = given.map(|(dev, test)| {
        let listed = |forms: &Forms| {
            words
                .iter()
                .zip(&families)
                .filter(|(row, _)| forms.contains(&row.word))
                .map(|(_, &family)| family)
                .collect::<Vec<_>>()
        };
        listed(dev)
            .into_iter()
            .map(|family| (family, 1))
            .chain(listed(test).into_iter().map(|family| (family, 0)))
            .collect()
    });
    let mut division = Division::default();
    for (row, family) in words.into_iter().zip(families) {
        match given_places.as_ref().map_or(Some(family % 10), |places| places.get(&family).copied()) {
            Some(0) => division.test.push(row),
            Some(1) => division.dev.push(row),
            _ => division.train.push(row),
        }
    }
    // A name that is spelled like a held-out word follows that word.
    let (dev, test) = (Forms::of(&division.dev), Forms::of(&division.test));
    let (given_dev, given_test) = given.unwrap_or((&dev, &test));
    for row in names {
        match [&test, given_test, &dev, given_dev].iter().position(|forms| forms.contains(&row.word)) {
            Some(0 | 1) => division.test.push(row),
            Some(_) => division.dev.push(row),
            None => division.train.push(row),
        }
    }
    division
}
