//! The examples that teach which cases suit which neighbours.

use super::arrays::{Arrays, Choice};
use crate::split::headword::context::{Context, Sense};
use crate::vocabulary::Outline;

/// No text names its cases, but a form that rules some out shows which ones its neighbours call for.
pub(super) fn push_cases(Sense { class, outline, .. }: &Sense, context: &Context<'_>, arrays: &mut Arrays) {
    let choice = |case| {
        let mut choice = Choice::default();
        context.describe_case(*class, outline, case, &mut choice);
        (choice, outline.cases >> case & 1 == 1)
    };
    if (1..Outline::CASES.into()).contains(&outline.cases.count_ones()) && !context.is_alone() {
        arrays.push((0..Outline::CASES).map(choice), 1.0);
    }
}
