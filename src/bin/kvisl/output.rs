//! Prints trees.

use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;
use kvisl::{Kind, Part};
use serde::Serialize;

/// A tree shows its confidence only below this.
const DOUBT: f32 = 0.9;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Branches, with each part's headword
    Tree,
    /// One line a word, as in [[raf orku] þörf]
    Brackets,
    /// One line of JSON for each line of input; offsets count bytes
    Json,
}

pub fn write_json(output: &mut Vec<u8>, value: &impl Serialize) -> Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    Ok(writeln!(output)?)
}

impl Format {
    pub fn write(self, output: &mut Vec<u8>, part: &Part<'_>) -> Result<()> {
        match self {
            Self::Tree => write_branches(output, part, "", ""),
            Self::Brackets => Ok(writeln!(output, "{part}")?),
            Self::Json => write_json(output, part),
        }
    }
}

fn write_branches(output: &mut Vec<u8>, part: &Part<'_>, branch: &str, indent: &str) -> Result<()> {
    let mut notes = Vec::new();
    notes.extend((part.lemma != part.text).then(|| part.lemma.to_string()));
    notes.extend(match part.kind {
        Kind::Word => part.word_class.map(|class| class.name().into()),
        Kind::Prefix => Some("prefix".into()),
        Kind::Suffix => Some("suffix".into()),
    });
    notes.extend(part.link.filter(|_| part.parts.is_none()).map(|link| format!("link {link}")));
    notes.extend((part.confidence < DOUBT).then(|| format!("{:.0}% sure", 100.0 * part.confidence)));
    let notes = if notes.is_empty() { String::new() } else { format!("  ({})", notes.join(", ")) };
    writeln!(output, "{branch}{}{notes}", part.text)?;
    if let Some([modifier, head]) = part.parts.as_deref() {
        write_branches(output, modifier, &format!("{indent}├─ "), &format!("{indent}│  "))?;
        write_branches(output, head, &format!("{indent}└─ "), &format!("{indent}   "))?;
    }
    Ok(())
}

pub fn write_row<T: AsRef<str>>(output: &mut Vec<u8>, cells: impl IntoIterator<Item = T>) -> Result<()> {
    for (index, cell) in cells.into_iter().enumerate() {
        write!(output, "{}{}", if index == 0 { "" } else { "\t" }, cell.as_ref())?;
    }
    Ok(writeln!(output)?)
}
