"""Runs a splitter from PyPI over the words on standard input.

`trees NAME` prints each word and its tree. `time NAME` prints the seconds that one pass over the words takes.
"""

import sys
import time
from collections.abc import Callable

type Split = Callable[[str], list[str]]


def islenska() -> Split:
    from islenska.dawgdictionary import Wordbase

    settings = {"mode": "primary", "min_left": 1, "min_right": 1, "min_word": 2, "hyphen": "|"}
    return lambda word: str(Wordbase.insert_soft_hyphens(word, **settings)).split("|")


def by_score(candidates: Callable[[str], list[tuple[float, str, str]]]) -> Split:
    """CharSplit scores every cut, and a score above zero means a compound."""

    def split(word: str) -> list[str]:
        score, modifier, _ = candidates(word)[0]
        return [word[: len(modifier)], word[len(modifier) :]] if score > 0 and len(modifier) < len(word) else [word]

    return split


def compound_split() -> Split:
    from compound_split import char_split

    return by_score(char_split.split_compound)


def charsplit_fst() -> Split:
    from charsplit_fst import Splitter

    return by_score(Splitter().split_compound)


def main() -> None:
    task, name = sys.argv[1:]
    split = {"islenska": islenska, "compound-split": compound_split, "charsplit-fst": charsplit_fst}[name]()
    words = sys.stdin.read().split()
    started = time.perf_counter()
    results = [split(word) for word in words]
    if task == "time":
        print(time.perf_counter() - started)
    else:
        print("\n".join(f"{word}\t[{' '.join(parts)}]" for word, parts in zip(words, results, strict=True)))


if __name__ == "__main__":
    main()
