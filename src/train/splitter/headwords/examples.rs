//! Chooses what the headword ranker learns from: labelled text, a corpus of trees, and text without labels.

use std::rc::Rc;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::arrays::{Arrays, Choice};
use super::cases::push_cases;
use crate::error::Result;
use crate::model::Model;
use crate::split::Splitter;
use crate::split::headword::context::{Context, Face, Sense};
use crate::split::headword::traits::{Rivals, Sink};
use crate::split::headword::{Candidate, Origin, Reader, Spine};
use crate::split::sentence::for_each_in_context;
use crate::train::corpus::{Row, TextToken, capitalized, folded, joined};
use crate::vocabulary::WordClass;

/// What an example counts for, where a token in its sentence counts 1.
const ALONE_WEIGHT: f32 = 0.5;
const CORPUS_WEIGHT: f32 = 0.2;
const UNLABELLED_WEIGHT: f32 = 0.3;
/// A form's usual reading stands for this many tokens.
const USUAL_TOKENS: usize = 20;
/// The shares of sentences that also appear without capitals, and in capitals.
const LOWERCASE_SHARE: f32 = 0.15;
const UPPERCASE_SHARE: f32 = 0.05;
/// About how many rows of the corpus are drawn.
const CORPUS_ROWS: f32 = 40_000.0;
/// In nats: a word whose likeliest sense leads by this much on its own is as good as labelled.
const SURE: f32 = 3.0;
/// How many other words' tags such a word is told from.
const DECOYS: usize = 3;

/// One node's candidates, and last the chance that none is right.
#[derive(Default)]
struct Choices {
    choices: Vec<Choice>,
    /// Each with its class, and whether it or its head is listed.
    headwords: Vec<(String, Option<WordClass>, bool)>,
}

impl Choices {
    fn new(reader: Reader<'_>, spine: &Spine<'_>) -> Self {
        let (rivals, mut all) = (Rivals::new(reader, spine, 0), Self::default());
        for candidate in rivals.candidates {
            let mut choice = Choice::new(candidate.prior);
            rivals.describe(candidate, &mut choice);
            all.choices.push(choice);
            let letters = candidate.headword.letters(&reader.word.letters.spelling, spine.levels[0].span.start);
            all.headwords.push((
                letters.collect(),
                candidate.headword.class,
                matches!(candidate.origin, Origin::Listed(_)),
            ));
        }
        let mut missing = Choice::default();
        missing.prior = rivals.describe_missing(&mut missing);
        all.choices.push(missing);
        all
    }

    /// Where a treebank's headword and class contradict each other, the class is the more often right.
    fn verdicts(&self, token: &TextToken) -> Vec<bool> {
        let merit =
            |(headword, class, is_listed): &(String, _, bool)| match (token.accepts(headword), *class == token.class) {
                (true, true) => 4,
                (false, true) if *is_listed => 3,
                (true, false) => 2,
                (false, true) if token.class == Some(WordClass::Name) => 1,
                _ => 0,
            };
        let merits: Vec<u8> = self.headwords.iter().map(merit).collect();
        let best = merits.iter().copied().max().unwrap_or_default();
        merits.iter().map(|&merit| merit > 0 && merit == best).chain([best == 0]).collect()
    }
}

struct Word {
    face: Face,
    senses: Vec<Sense>,
    choices: Choices,
}

impl Word {
    fn read(splitter: &mut Splitter, text: &str) -> Result<Self> {
        let Some(read) = splitter.senses(text)? else {
            return Ok(Self { face: Face::of_other(text), senses: Vec::new(), choices: Choices::default() });
        };
        let (face, senses) = read.profile();
        Ok(Self { face, senses, choices: Choices::new(read.reader, &read.root) })
    }

    fn push(&self, token: &TextToken, context: &Context<'_>, weight: f32, arrays: &mut Arrays) {
        if self.senses.is_empty() || token.headwords.is_empty() && token.class != Some(WordClass::Name) {
            return;
        }
        let mut choices = self.choices.choices.clone();
        self.senses.iter().zip(&mut choices).for_each(|(sense, choice)| context.describe(&self.face, sense, choice));
        // A sentence only chooses among the candidates, and says nothing of whether the right one is missing.
        let (verdicts, count) = (self.choices.verdicts(token), self.senses.len() + usize::from(context.is_alone()));
        if count > 1 && verdicts[..count].contains(&true) {
            arrays.push(choices.into_iter().zip(verdicts).take(count), weight);
        }
    }

    fn sure_sense(&self) -> Option<Sense> {
        let mut senses = self.senses.clone();
        senses.sort_by(|one, other| other.score.total_cmp(&one.score));
        let best = *senses.first()?;
        senses.get(1).is_none_or(|next| best.score > next.score + SURE).then_some(best)
    }
}

/// Collects the examples that the ranker of one model is trained on.
pub struct Examples {
    splitter: Splitter,
    words: FxHashMap<String, Rc<Word>>,
    random: Rng,
    arrays: Arrays,
}

impl Examples {
    /// A word's neighbours are read by `model`'s own ranker, so a second round of training improves on the first.
    pub fn new(model: Model, seed: u64) -> Self {
        let (words, arrays) = Default::default();
        Self { splitter: Splitter::new(model), words, random: Rng::with_seed(seed), arrays }
    }

    /// Visits each word of the sentence that is one whole token, with that token's index.
    fn read<'t>(
        &mut self,
        tokens: impl IntoIterator<Item = &'t str>,
        mut visit: impl FnMut(usize, &Word, &Context<'_>, &mut Arrays),
    ) -> Result<()> {
        let (Self { splitter, words, arrays, .. }, (text, ranges)) = (self, joined(tokens));
        let rules = splitter.model().rules();
        let read = |text: &str| {
            if !words.contains_key(text) {
                words.insert(text.into(), Rc::new(Word::read(splitter, text)?));
            }
            Ok(words[text].clone())
        };
        for_each_in_context(
            &text,
            rules,
            read,
            |word| &word.face,
            |range, word, place| {
                if let Some(index) = ranges.iter().position(|token| *token == range) {
                    visit(index, word, &place.context(), arrays);
                }
            },
        )
    }

    /// Each token in its sentence and on its own, and some of them with other capitals.
    pub fn add_text(&mut self, sentences: &[Vec<TextToken>]) -> Result<()> {
        for sentence in sentences {
            self.add_sentence(sentence, str::to_owned)?;
            if self.random.f32() < LOWERCASE_SHARE {
                self.add_sentence(sentence, str::to_lowercase)?;
            }
            if self.random.f32() < UPPERCASE_SHARE {
                self.add_sentence(sentence, str::to_uppercase)?;
            }
        }
        Ok(())
    }

    pub(in crate::train) fn add_sentence(&mut self, sentence: &[TextToken], write: fn(&str) -> String) -> Result<()> {
        let texts: Vec<_> = sentence.iter().map(|token| write(&token.text)).collect();
        self.read(texts.iter().map(String::as_str), |index, word, context, arrays| {
            word.push(&sentence[index], context, 1.0, arrays);
            word.push(&sentence[index], &Context::default(), ALONE_WEIGHT, arrays);
        })
    }

    /// Forms with the headword that they mostly have, where counts cannot tell it: `gefällt` is seldom of `fällen`.
    ///
    /// They are the exceptions, so each teaches only its own weight, on top of what the model's ranker makes of it.
    pub fn add_usual(&mut self, readings: &[TextToken]) -> Result<()> {
        let weights = self.splitter.model().ranker.clone();
        for token in readings {
            let Some(read) = self.splitter.senses(&token.text)? else { continue };
            let (rivals, (face, senses)) = (Rivals::new(read.reader, &read.root, 0), read.profile());
            // Inside a sentence a missing capital speaks against a noun: `zu gründen`.
            let lacks_capital = token.text.starts_with(char::is_lowercase)
                && token.headwords.iter().any(|headword| headword.starts_with(char::is_uppercase));
            let choice = |(candidate, sense): (&Candidate<'_>, &Sense)| {
                let (alone, is_listed) = (Context::default(), matches!(candidate.origin, Origin::Listed(_)));
                let own = if lacks_capital {
                    Some(alone.own_trait(&face, sense))
                } else {
                    is_listed.then(|| rivals.own_trait(candidate))
                };
                let mut choice =
                    Choice::new(alone.score(&face, sense, &weights) - own.map_or(0.0, |own| weights.of(own)));
                own.into_iter().for_each(|own| choice.add(own));
                choice
            };
            let verdicts = Choices::new(read.reader, &read.root).verdicts(token);
            if verdicts[..senses.len()].contains(&true) {
                let examples = rivals.candidates.iter().zip(&senses).map(choice).zip(verdicts);
                (0..USUAL_TOKENS).for_each(|_| self.arrays.push(examples.clone(), 1.0));
            }
        }
        Ok(())
    }

    /// Words that leave no doubt show which tags suit which neighbours, when told from the tags of other such words.
    pub fn add_unlabelled(&mut self, sentences: &[Vec<String>]) -> Result<()> {
        let (mut met, mut random) = (Vec::new(), self.random.fork());
        for sentence in sentences {
            self.read(sentence.iter().map(String::as_str), |_, word, context, arrays| {
                let Some(sense) = word.sure_sense() else { return };
                met.push(sense);
                let decoys = std::iter::repeat_with(|| met[random.usize(..met.len())]).take(DECOYS);
                let choice = |(index, Sense { class, outline, .. })| {
                    let mut choice = Choice::default();
                    context.describe_grammar(class, &outline, &mut choice);
                    (choice, index == 0)
                };
                arrays.push([sense].into_iter().chain(decoys).enumerate().map(choice), UNLABELLED_WEIGHT);
            })?;
        }
        Ok(())
    }

    /// Which cases suit which neighbours, by the words that leave no doubt. These are trained on apart from the rest.
    pub fn add_cases(&mut self, sentences: &[Vec<String>]) -> Result<()> {
        sentences.iter().try_for_each(|sentence| {
            self.read(sentence.iter().map(String::as_str), |_, word, context, arrays| {
                word.sure_sense().iter().for_each(|sense| push_cases(sense, context, arrays));
            })
        })
    }

    /// Words that `model`'s vocabulary was built without, and their modifiers. They teach how new words are read.
    pub fn add_unseen(&mut self, rows: &[Row], model: Model) -> Result<()> {
        let (mut splitter, share) = (Splitter::new(model), CORPUS_ROWS / rows.len() as f32);
        for Row { word, tree } in rows {
            let Some(headword) = tree.headword.as_ref().filter(|_| self.random.f32() < share) else { continue };
            let has_capital = headword.lemma.starts_with(char::is_uppercase) && self.random.f32() > LOWERCASE_SHARE;
            let text = if has_capital { capitalized(word) } else { word.clone() };
            if headword.class.is_some() {
                let token =
                    TextToken { headwords: vec![headword.lemma.clone()], class: headword.class, ..Default::default() };
                Word::read(&mut splitter, &text)?.push(&token, &Context::default(), CORPUS_WEIGHT, &mut self.arrays);
            }
            let Some(read) = splitter.senses(word)? else { continue };
            for (index, node) in
                read.tree.iter().enumerate().filter(|&(index, _)| index > 0 && read.tree[index - 1].cut.is_some())
            {
                let span =
                    read.reader.word.letters.offset(node.span.start)..read.reader.word.letters.offset(node.span.end);
                let Some(right) = tree.nodes().find(|gold| gold.span == span).and_then(|gold| gold.headword.as_ref())
                else {
                    continue;
                };
                let token =
                    TextToken { headwords: vec![folded(&right.lemma)], class: right.class, ..Default::default() };
                let choices = Choices::new(read.reader, &Spine::new(read.reader, read.tree, index));
                self.arrays.push(choices.choices.iter().cloned().zip(choices.verdicts(&token)), CORPUS_WEIGHT);
            }
        }
        Ok(())
    }

    /// Each candidate's prior, and each trait's key times its value.
    pub(in crate::train) fn inputs(&self) -> (&[f32], impl Iterator<Item = f64>) {
        self.arrays.inputs()
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.arrays.len()
    }

    /// For the trainer.
    pub fn to_safetensors(&self) -> Result<Vec<u8>> {
        self.arrays.to_safetensors()
    }
}
