//! The `kvisl` command.

mod lines;
mod models;
mod options;
mod output;
mod parse;
mod suggest;
mod tokens;
mod train;
mod words;

use clap::{Parser, Subcommand};

/// Splits compound words into trees.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  kvisl split --lang is heildarraforkuþörf")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Words(words::Command),
    /// Print what each misspelled word may stand for, with probabilities
    Suggest(suggest::Suggest),
    /// Parse sentences into dependency trees, as CoNLL-U
    Parse(parse::Parse),
    #[command(flatten)]
    Train(train::Command),
}

fn main() {
    let outcome = match Cli::parse().command {
        Command::Words(command) => command.run(),
        Command::Suggest(command) => command.run(),
        Command::Parse(command) => command.run(),
        Command::Train(command) => command.run(),
    };
    if let Err(error) = outcome {
        fail(&error);
    }
}

/// Ends the process at once, whatever its threads are waiting for. A closed pipe is no failure.
fn fail(error: &anyhow::Error) -> ! {
    if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe) {
        std::process::exit(0);
    }
    eprintln!("kvisl: {error:#}");
    std::process::exit(1)
}
