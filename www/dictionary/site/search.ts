// Works out what the page shows for a word.

import type { load } from "kvisl/is";
import type { Contents } from "../format.js";
import { LOCALES } from "../locales/index.js";
import { type Answer, Dictionary } from "../lookup.js";
import { Typing } from "../typing.js";
import { filled } from "./dom.js";
import { nearby } from "./nearby.js";
import { loadScript, once } from "./scripts.js";
import { shardedShelf } from "./shelf.js";
import { spellingOffers } from "./spelling.js";
import { Views } from "./views.js";

/** From the splitter's script. */
declare const Kvisl: { load: typeof load };

/** Half-typed words are not listed either, and must not load the speller. */
const SPELLING_PAUSE_MS = 600;

/** What goes into each element, by its id. */
export type Screen = Partial<Record<"status" | "spelling" | "answer" | "index", (Node | string)[]>>;

/** Gives a function that yields a word's answer, and then what the speller adds. Stopping it early saves that work. */
export function createSearch({ language, locale, standIns, alphabet, shards, featured, splitter, speller }: Contents) {
  const { strings } = LOCALES[locale];
  const typing = new Typing(standIns);
  const shelf = shardedShelf(shards, typing);
  const offerFor = speller ? spellingOffers(speller, language) : undefined;
  const ready = once(async () => {
    await loadScript(splitter);
    const loaded = await Kvisl.load();
    const dictionary = new Dictionary(shelf, typing, loaded);
    return {
      dictionary,
      views: new Views(dictionary, loaded, language, strings, { ...CAPTIONS.en, ...CAPTIONS[locale] }),
    };
  });

  async function index(word: string): Promise<Node[]> {
    const entries = await shelf.around(typing.keyOf(word)).catch(() => []);
    return entries.length > 0 ? (await ready()).views.index(nearby(word, entries, alphabet)) : [];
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
    const place = (answer.by !== "listed" && answer.readings[0]?.entry.headword) || answer.word;
    const [articles, headwords] = await Promise.all([views.answer(answer), index(place)]);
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
