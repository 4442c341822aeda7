// Works out what the page shows for a word.

import type { load, Part } from "kvisl/is";
import type { Contents } from "../format.js";
import { filled, LOCALES } from "../locales/index.js";
import { type Answer, Dictionary } from "../lookup.js";
import { lowered, Typing } from "../typing.js";
import { nearby } from "./nearby.js";
import { once } from "./once.js";
import { shelvesOf } from "./shelf.js";
import { runScript, type Source } from "./source.js";
import { spellingOffers } from "./spelling.js";
import { Views } from "./views.js";

/** From the splitter's script. */
declare const Kvisl: { load: typeof load };

/** Half-typed words are not listed either, and must not load the speller. */
const SPELLING_PAUSE_MS = 600;

/** What goes into each element, by its id. */
export type Screen = Partial<Record<"status" | "spelling" | "answer" | "index", (Node | string)[]>>;

/** Where the list of headwords opens: at the word if it is spelled as one, and else at the likeliest that it stands for. */
function placeOf({ word, readings }: Answer): string {
  const headwords = readings.map(({ entry }) => entry.headword);
  return headwords.find((headword) => lowered(headword) === lowered(word)) ?? headwords[0] ?? word;
}

/** Gives a function that yields a word's answer, and then what the speller adds. Stopping it early saves that work. */
export function createSearch(contents: Contents, source: Source) {
  const { language, locale, standIns, alphabet, featured, splitter, speller } = contents;
  const { strings } = LOCALES[locale];
  const typing = new Typing(standIns);
  const { needed: shelf, optional } = shelvesOf(contents, source, typing);
  const offerFor = speller ? spellingOffers(source, speller, language) : undefined;
  const ready = once(async () => {
    await runScript(splitter);
    const loaded = await Kvisl.load();
    const dictionary = new Dictionary(shelf, typing, loaded);
    const atHand = new Dictionary(optional, typing, loaded);
    // No file is fetched for the sake of a link, so a part that may be listed gets one.
    const isWorthLink = (part: Part) => atHand.entryOfLemma(part).then(Boolean, () => true);
    return {
      dictionary,
      views: new Views(isWorthLink, loaded, language, strings, { ...CAPTIONS.en, ...CAPTIONS[locale] }),
    };
  });

  async function index(word: string): Promise<Node[]> {
    const neighbours = await shelf.around(typing.keyOf(word));
    return neighbours.length > 0 ? (await ready()).views.index(nearby(word, neighbours, alphabet)) : [];
  }

  async function welcome(): Promise<Screen> {
    const [{ views }, filed] = await Promise.all([ready(), shelf.at(typing.keyOf(featured))]);
    const entries = filed.filter(({ headword }) => headword === featured);
    const answer = await Promise.all(entries.map((entry) => views.entry({ entry, lemmas: [] })));
    return { status: [strings.welcome], spelling: [], answer, index: await index(featured) };
  }

  async function respelled(answer: Answer, unlisted: Screen): Promise<Screen> {
    const { dictionary, views } = await ready();
    // The answer stands without the speller, if that cannot be loaded.
    const offer = await offerFor?.(answer.word, dictionary).catch(() => undefined);
    if (!offer) return {};
    const { word, readings } = offer.answer;
    const question = views.question(word);
    if (!offer.isLikeliest) return { spelling: [question] };
    if (readings.length === 0) return { spelling: [question, ...(await views.tree(word))] };
    return { ...unlisted, spelling: [question], answer: await views.answer(offer.answer) };
  }

  return async function* (typed: string): AsyncGenerator<Screen> {
    if (!typed) {
      yield await welcome();
      return;
    }
    // The word's own shard loads beside the splitter.
    const [{ dictionary, views }] = await Promise.all([ready(), shelf.at(typing.keyOf(typed))]);
    const answer = await dictionary.lookUp(typed);
    const [articles, headwords] = await Promise.all([views.answer(answer), index(placeOf(answer))]);
    const found = { status: [views.summary(typed, answer)], answer: articles };
    if (!offerFor || answer.readings.length > 0) {
      yield { ...found, spelling: [], index: headwords };
      return;
    }

    // One slip from a listed word, the parts may mean nothing, so they wait for the speller's verdict.
    const isHeld = answer.alike.length > 0;
    const unlisted = { status: [filled(strings.none, typed)], answer: await views.answer({ ...answer, by: "none" }) };
    yield { ...(isHeld ? unlisted : found), spelling: [], index: headwords };
    await new Promise((resolve) => setTimeout(resolve, SPELLING_PAUSE_MS));
    yield {};
    yield { ...(isHeld && found), ...(await respelled(answer, unlisted)) };
  };
}
