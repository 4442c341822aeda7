//! Sums up what the feature code feeds to a model's network, on inputs that are made from the model's own words.
//!
//! Training records this beside the model. If it changes later, the network no longer gets what it was trained on.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;

use crate::error::{Error, Result};
use crate::network::features_of;
use crate::parser::lexicon::Lexicon;
use crate::parser::transitions::Configuration;
use crate::spelling::candidates::{Generator, Query};
use crate::spelling::evidence::Structure;
use crate::spelling::features::describe;
use crate::spelling::model::Tables;
use crate::spelling::setting::{Setting, Token};
use crate::text::Alphabet;
use crate::train::corpus::{TextToken, capitalized};
use crate::train::splitter::headwords::Examples;
use crate::vocabulary::Vocabulary;
use crate::{model, parser, spelling};

const PROBES: usize = 400;
/// Above the differences between platforms' logarithms, and below what one changed input makes.
const TOLERANCE: f64 = 1e-5;

/// For each of the network's inputs, a weighted sum of its values. It prints as rows of a name and a number.
#[derive(Debug, Default)]
pub struct Fingerprint {
    sums: BTreeMap<String, f64>,
    added: u32,
}

/// Evenly spread, and fewer only if there are no more.
fn sample<T>(items: &[T]) -> impl Iterator<Item = &T> + Clone {
    items.iter().step_by(items.len().div_ceil(PROBES).max(1))
}

/// The word as it is, with a capital, in capitals, without a letter, or in a compound with a capital or none.
fn vary(index: usize, word: &str, other: &str) -> String {
    match index % 6 {
        0 => word.into(),
        1 => capitalized(word),
        2 => word.to_uppercase(),
        3 => word.chars().enumerate().filter(|&(place, _)| place != 2).map(|(_, letter)| letter).collect(),
        4 => [word, &capitalized(other)].concat(),
        _ => [word, other].concat(),
    }
}

fn varied(words: &[String]) -> Vec<String> {
    let pairs = sample(words).zip(words.iter().rev());
    pairs.enumerate().map(|(index, (word, other))| vary(index, word, other)).collect()
}

/// Stands in for a splitter's opinion, since any splitter of the language may stand beside a speller.
fn made_up(seed: usize) -> Structure {
    let (is_form, is_headword) = (seed.is_multiple_of(2), seed.is_multiple_of(3));
    Structure {
        is_form,
        is_headword,
        probability: (seed % 11) as f32 / 10.0,
        leaves: seed % 8,
        unknown_leaves: seed % 5,
    }
}

impl Fingerprint {
    /// Of a splitter's, a speller's or a parser's file.
    pub fn of(file: &[u8]) -> Result<Self> {
        let mut fingerprint = Self::default();
        if file.starts_with(&spelling::model::FORMAT.magic) {
            fingerprint.add_speller(spelling::model::FORMAT.read(file)?)?;
        } else if file.starts_with(&parser::model::FORMAT.magic) {
            fingerprint.add_parser(parser::model::FORMAT.read(file)?)?;
        } else {
            fingerprint.add_splitter(file)?;
        }
        Ok(fingerprint)
    }

    /// The names of the inputs that differ from a printed fingerprint's.
    pub fn differences(&self, printed: &str) -> Vec<String> {
        let recorded: BTreeMap<_, _> = printed.lines().filter_map(|line| line.split_once('\t')).collect();
        let agrees = |name: &str| {
            let (sum, recorded) = (self.sums.get(name)?, recorded.get(name)?.parse::<f64>().ok()?);
            Some((sum - recorded).abs() <= 0.01 + TOLERANCE * recorded.abs())
        };
        let unknown = recorded.keys().copied().filter(|name| !self.sums.contains_key(*name));
        let names = self.sums.keys().map(String::as_str).chain(unknown);
        names.filter(|name| agrees(name) != Some(true)).map(String::from).collect()
    }

    /// Weights of both signs make the order count, and keep the sum small beside one changed value.
    fn add(&mut self, name: &str, value: f64) {
        self.added += 1;
        let weight =
            f64::from(self.added.wrapping_mul(0x9e37_79b1).rotate_left(15).wrapping_mul(0x85eb_ca6b) >> 28) - 7.5;
        *self.sums.entry(name.into()).or_default() += weight * value;
    }

    fn add_splitter(&mut self, file: &[u8]) -> Result<()> {
        let model::StoredModel { vocabulary: stored, grammar, ranker, .. } =
            model::StoredModel::read(&model::FORMAT.open(file)?)?;
        let (stems, endings) = (stored.entries.stems.to_vec(), stored.paradigms.common.clone());
        let (letters, mut words) = (stored.alphabet.letters.clone(), Vec::new());
        let vocabulary = Vocabulary::new(stored, grammar)?;
        let short: Vec<_> = stems.iter().filter(|stem| stem.len() < 6).collect();
        let heads = sample(&short).cycle().zip(endings.iter().take(20).cycle());
        for (stem, (head, ending)) in sample(&stems).zip(heads) {
            for word in [[&stem[..], ending].concat(), [&stem[..], head, ending].concat(), [&head[..], stem].concat()] {
                let letter = |code: &u8| letters.get(usize::from(code.checked_sub(Alphabet::FIRST_LETTER)?));
                words.push(word.iter().filter_map(letter).collect::<String>());
                for letter in features_of(&vocabulary, &word) {
                    (0..).zip(letter).for_each(|(slot, feature)| self.add(&format!("slot {slot:02}"), feature.into()));
                }
            }
        }
        if ranker.weights.is_empty() { Ok(()) } else { self.add_ranker(model::Model::from_bytes(file)?, &words) }
    }

    fn add_ranker(&mut self, model: model::Model, words: &[String]) -> Result<()> {
        let token = |(index, word): (usize, &String)| {
            let text = if index % 7 == 0 { capitalized(word) } else { word.clone() };
            TextToken { text, headwords: vec![word.clone()], ..TextToken::default() }
        };
        let tokens: Vec<_> = words.iter().enumerate().map(token).collect();
        let mut examples = Examples::new(model, 1);
        tokens.chunks(9).try_for_each(|sentence| examples.add_sentence(sentence, str::to_owned))?;
        examples.add_cases(&words.chunks(9).map(Vec::from).collect::<Vec<_>>())?;
        let (priors, traits) = examples.inputs();
        priors.iter().for_each(|&prior| self.add("headword priors", prior.into()));
        traits.for_each(|value| self.add("headword traits", value));
        Ok(())
    }

    fn add_speller(&mut self, stored: spelling::model::StoredModel) -> Result<()> {
        let mut entries = Vec::new();
        stored.tables.lexicon.for_each(|entry, _, [grade, ..]| {
            entries.extend((grade > 0).then(|| entry.to_vec()));
            Ok(())
        })?;
        let tables = Tables::new(stored.tables)?;
        let mut words = varied(&entries.iter().map(|entry| tables.script.write(entry)).collect::<Vec<_>>());
        words.extend(sample(&tables.memory.corrections).map(|correction| tables.script.write(&correction.typed)));
        words.extend(words.iter().filter(|word| word.is_ascii()).take(PROBES / 10).cloned().collect::<Vec<_>>());
        let tokens: Vec<_> = words.iter().map(|word| Token::new(&tables, word)).collect();
        let mut generator = Generator::new(None);
        for (index, token) in tokens.iter().enumerate() {
            let setting = (index % 3 > 0).then(|| Setting::new(&tokens, index));
            let query = Query { typed: token.letters.codes(), case: token.case, setting, own: None };
            let mut candidates = generator.candidates(&tables, &query)?;
            (index..).zip(&mut candidates).for_each(|(seed, candidate)| candidate.evidence.structure = made_up(seed));
            for features in describe(&tables, &query, &candidates) {
                let measures =
                    serde_json::to_value(features.measures).map_err(|error| Error::Corpus(error.to_string()))?;
                self.add_measures("measures", &measures);
                features.traits.iter().for_each(|&index| self.add("traits", index.into()));
            }
        }
        Ok(())
    }

    fn add_measures(&mut self, name: &str, value: &Value) {
        match value {
            Value::Object(fields) => {
                fields.iter().for_each(|(field, value)| self.add_measures(&format!("{name}.{field}"), value));
            }
            Value::Array(values) => values.iter().for_each(|value| self.add_measures(name, value)),
            _ => self.add(name, value.as_f64().unwrap_or_default()),
        }
    }

    fn add_parser(&mut self, parser::model::StoredModel { vocabulary, .. }: parser::model::StoredModel) -> Result<()> {
        let lexicon = Lexicon::new(&vocabulary.lexicon)?;
        let mut words = varied(&vocabulary.lexicon.words);
        words.extend(["1984", "„it’s“", "e\u{301}\u{ad}", ""].map(String::from));
        for word in &words {
            let form = lexicon.form(word, None)?;
            self.add("word", form.row as f64);
            form.letters.iter().for_each(|&row| self.add("letters", row as f64));
        }
        let mut configuration = Configuration::new(words.len());
        for step in 0.. {
            let moves: Vec<_> = configuration.moves().collect();
            let Some(&chosen) = moves.iter().cycle().nth(step * step % 5) else { break };
            configuration.focus().into_iter().for_each(|position| self.add("focus", position as f64));
            configuration.apply(chosen);
        }
        Ok(())
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sums.iter().try_for_each(|(name, sum)| writeln!(formatter, "{name}\t{sum:.3}"))
    }
}
