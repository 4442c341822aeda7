// What each search library can do on its own still works through its adapter.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as orama from "@orama/orama";
import { persist, restore } from "@orama/plugin-data-persistence";
import lunr from "lunr";
import MiniSearch from "minisearch";
import { load } from "kvisl/de";
import * as forLunr from "kvisl/lunr";
import * as forMiniSearch from "kvisl/minisearch";
import * as forOrama from "kvisl/orama";
import { matchesIn, search } from "kvisl/search";

const [de, other] = await Promise.all([load(), load({ keepWhole: ["Haustür"] })]);
const ids = (results) => results.map(({ id, ref }) => Number(id ?? ref));
const documents = (...texts) => texts.map((text, id) => ({ id: String(id), text }));

describe("MiniSearch's own features", () => {
  const Search = forMiniSearch.withKvisl(MiniSearch, de);
  function indexOf(texts, options) {
    const index = new Search({ fields: ["text"], ...options });
    index.addAll(documents(...texts));
    return index;
  }

  test("prefix and fuzzy search, which report only real terms", () => {
    const index = indexOf(["Haustür", "Fahrrad"]);
    assert.deepEqual(ids(index.search("Fahrr Haust", { prefix: (_, place, all) => place === all.length - 1 })), [0]);
    assert.deepEqual(index.search("Haustür", { fuzzy: 1 })[0].terms, ["haustür", "haus", "tür"]);
    assert.deepEqual(ids(index.search("Fahrad", { fuzzy: 1 })), [1]);
  });

  test("the last letters of a word are no prefix of their own", () => {
    assert.deepEqual(ids(indexOf(["Tasse", "Senf und Eis"]).search("tasse", { prefix: true })), [0]);
  });

  test("AND_NOT drops only what has all parts of a compound", () => {
    const query = { combineWith: "AND_NOT", queries: ["Jacke", "Lederhose"] };
    assert.deepEqual(ids(indexOf(["Lederjacke", "Jacke und Lederhose"]).search(query)), [0]);
  });

  test("a boost may lift a part above a whole word", () => {
    const boostDocument = (id) => (id === "1" ? 100 : 1);
    assert.deepEqual(ids(indexOf(["Schrank", "Kühlschrank"]).search("Schrank", { boostDocument })), [1, 0]);
  });

  test("suggestions are words of the texts", () => {
    const suggestions = indexOf(["Haustüren"]).autoSuggest("hau", { fuzzy: 2 });
    assert.deepEqual(
      suggestions.map(({ suggestion }) => suggestion),
      ["haustüren"],
    );
  });

  test("words with no other terms score as they do in plain MiniSearch, whatever the options", () => {
    const texts = [
      ["100 200", "100"],
      ["1000 1001 7", "5"],
      ["101", "100 100 3"],
      ["100", "9"],
    ];
    const [own, plain] = [Search, MiniSearch].map((Class) => {
      const index = new Class({ fields: ["title", "text"], autoVacuum: false });
      index.addAll(texts.map(([title, text], id) => ({ id, title, text })));
      return index;
    });
    const settings = [
      {},
      { boost: { title: 9 } },
      { fields: ["text"] },
      { prefix: true, weights: { prefix: 0.01 } },
      { fuzzy: 1 },
      { bm25: { k: 2, b: 0.1, d: 0 } },
      { boostDocument: (id) => id },
    ];
    for (const options of settings) {
      assert.deepEqual(ids(own.search("100", options)), ids(plain.search("100", options)), JSON.stringify(options));
    }
    const scores = (index) => index.search("und 101", { boost: { title: 3 } }).map(({ score }) => score);
    assert.ok(Math.abs(scores(own)[0] / scores(plain)[0] - 1.65) < 1e-9, "a word counts as written, headword and stem");
    own.discard(0);
    assert.deepEqual(ids(own.search("100")).sort(), [2, 3]);
  });

  test("the items of a list stay apart, and any field may be stored", () => {
    const index = new Search({ fields: ["tags"], storeFields: ["terms"] });
    index.add({ id: 0, tags: ["1", "5", "Ein-", "und Ausgang"], terms: 7 });
    assert.deepEqual(
      index.search("1").map(({ terms }) => terms),
      [7],
    );
    assert.deepEqual(index.search("Eingang"), []);
  });

  test("a saved index is refused by a splitter that gives other terms", () => {
    const saved = JSON.stringify(indexOf(["Haustür"]));
    const load = (Class, json) => () => Class.loadJSON(json, { fields: ["text"] });
    assert.throws(load(forMiniSearch.withKvisl(MiniSearch, other), saved), /build it again/);
    assert.throws(load(Search, JSON.stringify(new MiniSearch({ fields: ["text"] }))), /build it again/);
  });

  test("query trees, filters and the wildcard", () => {
    const index = indexOf(["Haustür", "Autotür", "Fahrrad"]);
    assert.deepEqual(ids(index.search({ combineWith: "AND_NOT", queries: ["Türen", "Auto"] })), [0]);
    assert.deepEqual(ids(index.search("Tür", { filter: ({ id }) => id === "1" })), [1]);
    assert.equal(index.search(MiniSearch.wildcard).length, 3);
  });

  test("the owner's processTerm applies to texts and queries", () => {
    const processTerm = (term) => (term === "und" ? null : term.replaceAll("ü", "u"));
    const index = indexOf(["Haustür", "und"], { processTerm, searchOptions: { combineWith: "AND" } });
    assert.deepEqual(ids(index.search("und Tür")), [0]);
    assert.deepEqual(index.search("und"), []);
    assert.deepEqual(indexOf(["Häuser"], { processTerm: (term) => term !== "häuser" && term }).search("Haus"), []);
  });

  test("removing a document removes all its terms", () => {
    const index = indexOf(["Haustür"]);
    index.remove(documents("Haustür")[0]);
    assert.equal(index.termCount, 0);
  });

  test("loadJSONAsync", async () => {
    const index = await Search.loadJSONAsync(JSON.stringify(indexOf(["Haustür"])), { fields: ["text"] });
    assert.deepEqual(ids(index.search("Türen")), [0]);
  });

  test("a tokenizer of the owner's is refused", () => {
    assert.throws(() => indexOf([], { tokenize: (text) => [text] }), /tokenize/);
  });
});

describe("Lunr's own features", () => {
  const index = lunr(function () {
    this.use(forLunr.kvislPlugin(lunr, de));
    const stopWords = lunr.generateStopWordFilter(["und"]);
    lunr.Pipeline.registerFunction(stopWords, "stopWords");
    this.pipeline.add(stopWords);
    this.metadataWhitelist = ["position"];
    this.field("text");
    this.field("tags");
    this.add({ id: 0, text: "Die Haustür und" });
    this.add({ id: 1, text: "Autotür", tags: ["Fahrrad", "Garten"] });
  });

  test("positions point at the part", () => {
    assert.deepEqual(index.search("+Tür -Auto")[0].matchData.metadata["tür"].text.position, [[8, 3]]);
  });

  test("fields, lists, wildcards, edit distance and stop words", () => {
    assert.deepEqual(ids(index.search("tags:Gärten")), [1]);
    assert.deepEqual(index.search("text:Garten"), []);
    assert.deepEqual(Object.keys(index.search("*austür")[0].matchData.metadata), ["haustür"]);
    assert.deepEqual(ids(index.search("Fahrad~1")), [1]);
    assert.deepEqual(index.search("und"), []);
  });

  test("a field's boost may lift a part above a whole word, also in a saved index", () => {
    const boosted = lunr(function () {
      this.use(forLunr.kvislPlugin(lunr, de));
      this.field("title", { boost: 100 });
      this.field("text");
      this.add({ id: 0, text: "Schrank" });
      this.add({ id: 1, title: "Kühlschrank" });
    });
    const loaded = forLunr.loadIndex(lunr, de, JSON.parse(JSON.stringify(boosted)));
    for (const each of [boosted, loaded]) assert.deepEqual(ids(each.search("Schrank")), [1, 0]);
  });

  test("boosts decide between words, and a query may be all exclusions", () => {
    assert.deepEqual(
      [ids(index.search("Haus^9 Auto")), ids(index.search("Haus Auto^9"))],
      [
        [0, 1],
        [1, 0],
      ],
    );
    assert.deepEqual(ids(index.search("-Auto")), [0]);
    assert.throws(() => index.search("title:Haus"), { name: "QueryParseError" });
  });

  test("a saved index is refused by a splitter that gives other terms", () => {
    assert.throws(() => forLunr.loadIndex(lunr, other, JSON.parse(JSON.stringify(index))), /build it again/);
  });
});

describe("Orama's own features", () => {
  function indexOf(texts, options) {
    const db = orama.create({ schema: { text: "string" }, plugins: [forOrama.kvislPlugin(de, options)] });
    orama.insertMultiple(db, documents(...texts));
    return { db, find: (parameters) => ids(orama.search(db, parameters).hits) };
  }

  test("prefix search is opt-in, and tolerance works", () => {
    assert.deepEqual(indexOf(["Haustür"]).find({ term: "Hau" }), []);
    assert.deepEqual(indexOf(["Haustür"], { prefix: true }).find({ term: "Hau" }), [0]);
    assert.deepEqual(indexOf(["Fahrrad"]).find({ term: "Fahrad", tolerance: 1 }), [0]);
  });

  test("tolerance does not turn prefixes on", () => {
    assert.deepEqual(indexOf(["Fahne", "Fahrenheit"]).find({ term: "Fahre", tolerance: 1 }), [0]);
  });

  for (const format of ["json", "binary", "dpack", "seqproto"]) {
    test(`a database restored from ${format} says that it needs the plugin, and takes it back`, async () => {
      const saved = await persist(indexOf(["Haus", "Autotür"]).db, format);
      const db = await restore(format, saved);
      assert.throws(() => orama.search(db, { term: "Tür" }), /attachKvisl/);
      assert.throws(() => forOrama.attachKvisl(db, other), /build it again/);
      orama.insert(forOrama.attachKvisl(db, de), { id: "2", text: "Türen" });
      assert.deepEqual(ids(orama.search(db, { term: "Tür" }).hits), [2, 1]);
    });
  }

  test("a filter asks for whole words, and an empty query finds everything", () => {
    const { find } = indexOf(["Haus", "Haustür"]);
    assert.deepEqual([find({ where: { text: "Haus" } }), find({ where: { text: "Haustür" } })], [[0], [1]]);
    assert.deepEqual(find({ term: "Haus", where: { text: "Haustür" } }), [1]);
    assert.equal(find({ term: "", properties: ["text"] }).length, 2);
  });

  test("a removed document is not found", () => {
    const { db, find } = indexOf(["Haustür", "Autotür"]);
    orama.remove(db, "0");
    assert.deepEqual(find({ term: "Tür" }), [1]);
  });
});

describe("any other index", () => {
  const texts = ["Eine Jacke", "Jacke aus Leder", "Lederjacken"].map((text) =>
    de.indexTerms(text).map(({ term }) => term),
  );
  const has = (terms, term, isPrefix) => terms.some((own) => (isPrefix ? own.startsWith(term) : own === term));
  const index = { count: 3, find: (term, isPrefix) => [0, 1, 2].filter((id) => has(texts[id], term, isPrefix)) };

  test("is ranked by the same rules", () => {
    assert.deepEqual(ids(search(de, index, "Lederjacke")), [2, 1, 0]);
    assert.deepEqual(ids(search(de, index, "Lederj", { all: true, prefix: true })), [2, 1]);
  });

  test("matches are marked in the text, down to the part", () => {
    const text = "🙂 Häuser mit Autotüren";
    const marked = (...query) => matchesIn(de, text, ...query).map(({ start, end }) => text.slice(start, end));
    assert.deepEqual(marked("Haustür"), ["Häuser", "türen"]);
    assert.deepEqual(marked("Lederm", { prefix: true }), []);
    assert.deepEqual([marked("mi"), marked("mi", { prefix: true })], [[], ["mit"]]);
  });
});
