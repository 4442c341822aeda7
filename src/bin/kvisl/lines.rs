//! Streams lines through worker threads, and writes their output in order.

use std::fs::File;
use std::io::{BufRead, IsTerminal, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kvisl::MAX_TEXT_CHARS;
use kvisl::files::{as_text, decode, lines};

use crate::options::Decoding;

const MAX_LINE_BYTES: usize = 4 * MAX_TEXT_CHARS;
const BATCH_BYTES: usize = 64 << 10;

#[derive(Args)]
pub struct Input {
    /// The input. Without it, each line of standard input or of --file
    #[arg(conflicts_with = "file")]
    input: Vec<String>,
    /// Read this file, a line at a time
    #[arg(short, long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    pub decoding: Decoding,
    /// How many threads to use [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// What the lines before bear on a line. The reading thread keeps it, so that each batch can start from it.
pub trait Carry: Clone + Default + Send + 'static {
    fn pass(&mut self, lines: &[u8]);
}

impl Carry for () {
    fn pass(&mut self, _: &[u8]) {}
}

/// Whole lines, and the number of the first.
struct Batch<C> {
    first_line: u64,
    bytes: Vec<u8>,
    carry: C,
}

/// What a batch printed, up to the error that ended it, if one did.
type Printed = (Vec<u8>, Result<()>);

impl Input {
    /// Calls `process` with each line, without its line break, and a copy of `state` for each thread.
    pub fn stream<S: Clone + Send>(
        &self,
        state: S,
        process: impl Fn(&mut S, &str, &mut Vec<u8>) -> Result<()> + Sync,
    ) -> Result<()> {
        self.stream_carrying(state, |state, (): &mut (), line, output| process(state, line, output))
    }

    /// The same with a [`Carry`], which `process` moves past the line.
    pub fn stream_carrying<S: Clone + Send, C: Carry>(
        &self,
        mut state: S,
        process: impl Fn(&mut S, &mut C, &str, &mut Vec<u8>) -> Result<()> + Sync,
    ) -> Result<()> {
        if !self.input.is_empty() {
            let (mut carry, mut output) = Default::default();
            self.input.iter().try_for_each(|line| process(&mut state, &mut carry, line, &mut output))?;
            return Ok(std::io::stdout().write_all(&output)?);
        }
        let reader = self.open()?;
        let jobs = self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(256);
        let (to_workers, inboxes): (Vec<_>, Vec<_>) = (0..jobs).map(|_| sync_channel::<Result<Batch<C>>>(2)).unzip();
        // Not joined: after an error it may be waiting for input that never comes.
        std::thread::spawn(move || deal(reader, &to_workers));
        std::thread::scope(|scope| {
            let start_worker = |inbox: Receiver<Result<Batch<C>>>| {
                let (outbox, printed) = sync_channel::<Printed>(2);
                let (mut state, process) = (state.clone(), &process);
                scope.spawn(move || {
                    for batch in inbox {
                        let mut output = Vec::new();
                        let outcome = batch.and_then(|batch| {
                            batch.for_each_line(|carry, line| process(&mut state, carry, line, &mut output))
                        });
                        if outbox.send((output, outcome)).is_err() {
                            break;
                        }
                    }
                });
                printed
            };
            let outboxes: Vec<_> = inboxes.into_iter().map(start_worker).collect();
            let mut stdout = std::io::stdout().lock();
            for (output, outcome) in outboxes.iter().cycle().map_while(|outbox| outbox.recv().ok()) {
                let outcome = outcome.with_context(|| self.name());
                if let Err(error) =
                    stdout.write_all(&output).and_then(|()| stdout.flush()).map_err(anyhow::Error::from).and(outcome)
                {
                    crate::fail(&error);
                }
            }
        });
        Ok(())
    }

    /// For a format whose records span lines.
    pub fn read_whole(&self, read: impl FnOnce(&mut dyn BufRead) -> Result<()>) -> Result<()> {
        if !self.input.is_empty() {
            bail!("pass this format with --file or on standard input");
        }
        read(&mut self.open()?).with_context(|| self.name())
    }

    fn name(&self) -> String {
        self.file.as_ref().map_or("standard input".into(), |path| path.display().to_string())
    }

    fn open(&self) -> Result<impl BufRead + Send + use<>> {
        let (bytes, length): (Box<dyn Read + Send>, _) = match &self.file {
            Some(path) => {
                let file = File::open(path).with_context(|| path.display().to_string())?;
                let length = file.metadata()?.len();
                (Box::new(file), Some(length))
            }
            None => (Box::new(std::io::stdin()), None),
        };
        // A bar between lines of output, or of typing, would garble them.
        let is_interactive = std::io::stdout().is_terminal() || self.file.is_none() && std::io::stdin().is_terminal();
        let (bar, template) = match length {
            _ if is_interactive => (ProgressBar::hidden(), ""),
            Some(length) => (ProgressBar::new(length), "{wide_bar} {bytes}/{total_bytes}, {eta} left"),
            None => (ProgressBar::new_spinner(), "{spinner} {bytes} read"),
        };
        let bar = bar.with_style(ProgressStyle::with_template(template)?).with_finish(ProgressFinish::AndClear);
        Ok(decode(bar.wrap_read(bytes), self.decoding.encoding))
    }
}

/// Hands batches to the workers in turn, until the input or the workers end.
fn deal<C: Carry>(mut reader: impl BufRead, workers: &[SyncSender<Result<Batch<C>>>]) {
    let (mut first_line, mut rest, mut carry) = (1, Vec::new(), C::default());
    for worker in workers.iter().cycle() {
        let batch = match read_lines(&mut reader, &mut rest) {
            Ok(bytes) if bytes.is_empty() => return,
            Ok(bytes) => Batch { first_line, bytes, carry: carry.clone() },
            Err(error) => return drop(worker.send(Err(error.context(format!("line {first_line}"))))),
        };
        first_line += lines(&batch.bytes).count() as u64;
        carry.pass(&batch.bytes);
        if worker.send(Ok(batch)).is_err() {
            return;
        }
    }
}

/// The whole lines that have arrived, so that a typed or piped line is answered at once. `rest` keeps what follows them.
fn read_lines(reader: &mut impl Read, rest: &mut Vec<u8>) -> Result<Vec<u8>> {
    let mut bytes = std::mem::take(rest);
    loop {
        let old = bytes.len();
        bytes.resize(old + BATCH_BYTES, 0);
        let count = reader.read(&mut bytes[old..])?;
        bytes.truncate(old + count);
        // A carriage return at the very end may be half of a line break.
        let ends_line = |&index: &usize| bytes[index] == b'\n' || bytes[index] == b'\r' && index + 1 < bytes.len();
        if let Some(last) = (old.saturating_sub(1)..bytes.len()).rfind(ends_line) {
            *rest = bytes.split_off(last + 1);
            return Ok(bytes);
        } else if count == 0 {
            return Ok(bytes);
        } else if bytes.len() > MAX_LINE_BYTES {
            bail!(kvisl::Error::TextTooLong);
        }
    }
}

impl<C> Batch<C> {
    fn for_each_line(mut self, mut process: impl FnMut(&mut C, &str) -> Result<()>) -> Result<()> {
        (self.first_line..).zip(lines(&self.bytes)).try_for_each(|(number, line)| {
            process(&mut self.carry, as_text(line, number)?).with_context(|| format!("line {number}"))
        })
    }
}
