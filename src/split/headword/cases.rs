//! Narrows a form's grammar to the slots that suit its neighbours.

use super::context::{Context, Neighbour};
use super::traits::{Sink, Sum, class_key, key};
use crate::network::TraitWeights;
use crate::vocabulary::{Key, Outline, Slot, WordClass};

/// In nats: a slot this far below the best is ruled out.
const RULED_OUT: f32 = 2.5;
/// A little text cannot teach how surely a word agrees with the article before it.
const AFTER_ITS_ARTICLE: f32 = 2.5;

impl Context<'_> {
    /// The traits of a word's being in `case`, with the numbers and genders of `outline`.
    pub fn describe_case(&self, class: Key, outline: &Outline, case: u8, sink: &mut impl Sink) {
        let own = outline.agreement_in(case);
        for (side, [near, far]) in [(false, &self.left), (true, &self.right)] {
            let shared = |neighbour: &Neighbour<'_>| own & neighbour.agreement();
            let all_agree = shared(near) & shared(far) != 0;
            sink.add(key!("case by headword", side, near.identity(), case));
            sink.add(key!("case by form", side, near.form(), case));
            sink.add(key!("case by far headword", side, far.identity(), near.class(), case));
            sink.add(key!("case by governed", side, near.class(), near.governed(), class, case));
            sink.add(key!("case agrees", side, near.class(), class, shared(near) != 0));
            sink.add(key!("case agrees far", side, near.class(), far.class(), shared(far) != 0, all_agree));
        }
    }

    /// A word on its own keeps all its slots, and so does a slot without a case.
    pub fn narrow<'a>(&self, class: Key, slots: Vec<Slot<'a>>, weights: &TraitWeights) -> Vec<Slot<'a>> {
        let article = class_key(Some(WordClass::Article));
        let score = |Slot { outline, .. }: &Slot<'_>| {
            let fits_article = self.left[0].class() == article && self.left[0].agreement() & outline.agreement != 0;
            let prior = if fits_article { AFTER_ITS_ARTICLE } else { 0.0 };
            let (case, mut sum) = (outline.cases.checked_ilog2()?, Sum { weights, score: prior });
            self.describe_case(class, outline, case as u8, &mut sum);
            Some(sum.score).filter(|_| !self.is_alone())
        };
        let best = slots.iter().filter_map(score).fold(f32::MIN, f32::max);
        slots.into_iter().filter(|slot| score(slot).is_none_or(|score| score > best - RULED_OUT)).collect()
    }
}
