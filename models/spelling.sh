#!/usr/bin/env bash
# Trains the two spellers. The cards, is/spelling.md and en/spelling.md, say what the data is.
#
#   models/spelling.sh DATA WORK [is] [en]
#
# It needs `kvisl` on PATH (or KVISL_BIN) and, for English, Debian's wamerican and PyPI's wordfreq.
set -euo pipefail

data="$1" work="$2" models="$(dirname "$0")" kvisl="${KVISL_BIN:-kvisl}"
mkdir -p "$work"

train_is() {
  local splitter="$models/is/measured.kvisl"
  "$kvisl" import loka-ord "$data/is/loka-ord.jsonl.gz" --suffixes "$data/is/suffixes.txt" \
    --affixes "$data/is/affixes.txt" --dev "$data/is/dev.tsv.gz" --test "$data/is/test.tsv.gz" --out "$work/is"
  "$kvisl" spelling count --frequencies "$data/is/frequencies.tsv.gz" --trees "$work/is/train.tsv" \
    --splitter "$splitter" --out "$work/is-words.tsv"
  "$kvisl" spelling train "$work/is-words.tsv" --language is --splitter "$splitter" \
    --words "$data/spelling/is-words-train.tsv" --sentences "$data/spelling/is-train.norm.gz" \
    --unseen "$data/is/dev.tsv.gz" --plain á=a,é=e,í=i,ó=o,ú=u,ý=y,ö=o,ö=oe,æ=ae,ð=d,ð=dh,ð=th,þ=th,þ=t \
    --min-frequency 20 --min-corrections 2 --min-pairs 5 --caution 1 --out "$models/is/spelling.kvisl"
}

train_en() {
  "${PYTHON:-python3}" - >"$work/en-frequencies.tsv" <<'PYTHON'
import math, wordfreq
for word, share in wordfreq.get_frequency_dict("en", "large").items():
    if all(letter.isalpha() or letter == "'" for letter in word):
        print(f"{word}\t{math.log10(share * 1e9):.2f}")
PYTHON
  gzip -dc "$data/treebanks/en-ewt-train.conllu.gz" | awk -F '\t' '
    $1 ~ /^[0-9]+$/ { print $2 "\t" (match($10, /CorrectForm=[^|]*/) ? substr($10, RSTART + 12, RLENGTH - 12) : $2) }
    !NF { print "" }' >"$work/ewt.norm"
  "$kvisl" spelling count --frequencies "$work/en-frequencies.tsv" --zipf \
    --dictionary /usr/share/dict/american-english --out "$work/en-words.tsv"
  "$kvisl" spelling train "$work/en-words.tsv" --language en --sentences "$data/spelling/en-train.norm.gz" \
    --sentences "$data/spelling/en-dev.norm.gz" --sentences "$work/ewt.norm" \
    --min-frequency 40 --out "$models/en/spelling.kvisl"
}

shift 2
[[ $# -gt 0 ]] || set -- is en
for language; do "train_$language"; done
