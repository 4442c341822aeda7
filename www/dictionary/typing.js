// The ways in which a headword may be typed, and the key under which they all find it.

/** @typedef {Record<string, string[]>} StandIns For a letter, what people type where a keyboard lacks it. */

const SIGNS = /[^\p{L}\p{N}]/gu;
/** Each stand-in in a word can double the keys to look under. */
const MOST_KEYS = 32;

/**
 * Without case, invisible characters, and differences in how a letter, a hyphen or an apostrophe is stored.
 * @param {string} word
 */
export function lowered(word) {
  const visible = word.replace(/\p{Cf}/gu, "").normalize("NFKC");
  return visible
    .trim()
    .replace(/\s+/g, " ")
    .replace(/\p{Pd}/gu, "-")
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}

/**
 * Without the punctuation that was copied along with it.
 * @param {string} word
 */
export function unpunctuated(word) {
  return /[\p{L}\p{N}](?:.*[\p{L}\p{N}\p{M}])?\p{M}*/su.exec(word)?.[0] ?? word;
}

/**
 * Whether a letter was changed, added or left out, and no more.
 * @param {string} one
 * @param {string} other
 */
export function isOneSlipFrom(one, other) {
  const [a, b] = [lowered(one), lowered(other)];
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return a !== b && a.slice(shared + Number(a.length >= b.length)) === b.slice(shared + Number(b.length >= a.length));
}

export class Typing {
  #standIns;
  /** @type {Map<string, string[]>} */
  #waysByLetter = new Map();

  /** @param {StandIns} standIns */
  constructor(standIns) {
    this.#standIns = standIns;
  }

  /**
   * What may be typed in a letter's place, shortest first. Unicode knows its accents, and that its capital may be two letters.
   * @param {string} letter
   */
  #waysOf(letter) {
    let ways = this.#waysByLetter.get(letter);
    if (!ways) {
      const bare = letter.toUpperCase().toLowerCase().normalize("NFD").replace(SIGNS, "");
      ways = [bare, ...(this.#standIns[letter] ?? [])].filter((way) => way && way !== letter);
      ways.sort((a, b) => a.length - b.length);
      this.#waysByLetter.set(letter, ways);
    }
    return ways;
  }

  /**
   * The key that a headword is filed under: its letters, each typed the shortest way.
   * @param {string} word
   */
  keyOf(word) {
    const text = lowered(word);
    return (text.replace(SIGNS, "") || text).replace(/[^a-z]/gu, (letter) => this.#waysOf(letter)[0] ?? letter);
  }

  /**
   * The keys of all that the typed word may stand for.
   * @param {string} typed
   */
  keysOf(typed) {
    const text = lowered(typed);
    const longerWays = Object.entries(this.#standIns)
      .flatMap(([letter, ways]) => ways.map((way) => ({ letter, way })))
      .filter(({ letter, way }) => this.keyOf(way) !== this.keyOf(letter));
    let spellings = [text];
    // From the end, so that a replacement moves nothing that is still to come.
    for (let at = text.length - 1; at >= 0; at--) {
      const replaced = longerWays.flatMap(({ letter, way }) =>
        spellings
          .filter((spelling) => spelling.startsWith(way, at))
          .map((spelling) => spelling.slice(0, at) + letter + spelling.slice(at + way.length)),
      );
      spellings = [...replaced, ...spellings].slice(0, MOST_KEYS);
    }
    return [...new Set([text, ...spellings].map((spelling) => this.keyOf(spelling)))];
  }

  /**
   * Whether the headword was typed with nothing lost: `thörf` for `þörf`.
   * @param {string} typed
   * @param {string} headword
   */
  spellsOut(typed, headword) {
    return this.#matches(lowered(typed), lowered(headword), (way) => way.length > 1);
  }

  /**
   * Whether it was typed but for accents, signs and spaces: `torf` for `þörf`, which may well be another word.
   * @param {string} typed
   * @param {string} headword
   */
  resembles(typed, headword) {
    return this.#matches(lowered(typed).replace(SIGNS, ""), lowered(headword).replace(SIGNS, ""), () => true);
  }

  /**
   * @param {string} typed
   * @param {string} headword
   * @param {(way: string) => boolean} isAllowed
   */
  #matches(typed, headword, isAllowed) {
    let ends = [0];
    for (const letter of headword) {
      const ways = [letter, ...this.#waysOf(letter).filter(isAllowed)];
      const next = ends.flatMap((at) => ways.filter((way) => typed.startsWith(way, at)).map((way) => at + way.length));
      ends = [...new Set(next)];
    }
    return ends.includes(typed.length);
  }
}
