import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as orama from "@orama/orama";
import lunr from "lunr";
import MiniSearch from "minisearch";
import { load as loadGerman } from "kvisl/de";
import { load as loadIcelandic } from "kvisl/is";
import * as forLunr from "kvisl/lunr";
import * as forMiniSearch from "kvisl/minisearch";
import * as forOrama from "kvisl/orama";
import { searchEngines } from "../support/search.js";

const [is, de] = await Promise.all([loadIcelandic(), loadGerman()]);
const adapters = { minisearch: forMiniSearch, lunr: forLunr, orama: forOrama };
const ids = (results) => results.map(({ id, ref }) => Number(id ?? ref));
const documents = (...texts) => texts.map((text, id) => ({ id: String(id), text }));

for (const [name, indexOf] of Object.entries(searchEngines({ MiniSearch, lunr, orama, adapters }))) {
  describe(name, () => {
    test("a part finds its compound", () => {
      const german = indexOf(de, ["Ein neues Hochspannungsnetzgerät.", "Ein altes Fahrrad."]);
      assert.deepEqual(german.any("Netzgerät"), [0]);
      assert.deepEqual(indexOf(is, ["Veðrið er gott.", "Mikil raforkuþörf."]).any("þörf"), [1]);
    });

    test("a part's headword finds its compound", () => {
      assert.deepEqual(indexOf(is, ["Veðrið er gott.", "Mikil raforkuþörf."]).any("orka"), [1]);
    });

    test("a compound does not find its parts", () => {
      assert.deepEqual(indexOf(de, ["Das Haus hat eine Tür.", "Die Haustür klemmt."]).any("Haustür"), [1]);
    });

    test("a compound only by origin is not found by its parts, nor by its first letters", () => {
      assert.deepEqual(indexOf(is, ["Nýtt félag.", "Mikið fé."]).any("fé"), [1]);
    });

    test("a whole word ranks above a part, also in a far longer text", () => {
      const filler = Array.from({ length: 400 }, (_, number) => number).join(" ");
      const others = Array.from({ length: 30 }, () => "Fahrrad");
      const index = indexOf(de, ["Haustür Autotür", `Die Türen ${filler}`, ...others]);
      assert.deepEqual(index.any("Tür"), [1, 0]);
    });

    test("a rare word as a part ranks above a common whole word", () => {
      const index = indexOf(de, [...Array.from({ length: 20 }, () => "Kaffee und Kuchen"), "Die Haustür"]);
      assert.equal(index.any("und Tür")[0], 20);
    });

    test("inflection, case, punctuation and decomposed letters do not matter", () => {
      const index = indexOf(is, ["Hestarnir hlupu.", "Þörf, öryggi."]);
      assert.deepEqual(index.any("hesti"), [0]);
      for (const query of ["þörf", "ÞÖRF!", "þörf".normalize("NFD"), "öryggi"]) assert.deepEqual(index.any(query), [1]);
      assert.deepEqual(index.any("rf"), []);
    });

    test("requiring every word requires only one spelling of each", () => {
      const index = indexOf(de, ["Das Haus am Fluss", "Das Haus", "Der Fluss"]);
      assert.deepEqual(index.all("Häuser Fluss"), [0]);
      assert.deepEqual(index.all("Häuser Fahrrad"), []);
    });

    test("empty texts, wordless queries and the names of Object's properties are harmless", () => {
      const index = indexOf(de, ["", "constructor", "Haus"]);
      assert.deepEqual(index.any("?!"), []);
      assert.deepEqual(index.any("constructor"), [1]);
    });

    test("a saved index answers as the original does", () => {
      const index = indexOf(de, ["Haustür", "Die Tür ist nicht zu", "Haus"], { reload: true });
      assert.deepEqual(index.any("Türen"), [1, 0]);
    });

    test("a splitter that was not awaited is refused", () => {
      assert.throws(() => indexOf(Promise.resolve(de), []), { name: "TypeError", message: /await load\(\)/ });
    });
  });
}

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
    assert.deepEqual(index.search("Haustür", { fuzzy: 1 })[0].terms, ["haustür"]);
    assert.deepEqual(ids(index.search("Fahrad", { fuzzy: 1 })), [1]);
    assert.deepEqual(index.autoSuggest("haust")[0].suggestion, "haustür");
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
});

describe("Orama's own features", () => {
  function indexOf(texts, options) {
    const db = orama.create({ schema: { text: "string" }, plugins: [forOrama.kvislPlugin(de, options)] });
    orama.insertMultiple(db, documents(...texts));
    return { db, find: (parameters) => ids(orama.search(db, parameters).hits) };
  }

  test("prefix search is opt-in, and tolerance works", () => {
    assert.deepEqual(indexOf(["Haustür"]).find({ term: "Haust" }), []);
    assert.deepEqual(indexOf(["Haustür"], { prefix: true }).find({ term: "Haust" }), [0]);
    assert.deepEqual(indexOf(["Fahrrad"]).find({ term: "Fahrad", tolerance: 1 }), [0]);
  });

  test("a filter is not split, and an empty query finds everything", () => {
    const { find } = indexOf(["Haus", "Haustür"]);
    assert.deepEqual(find({ where: { text: "Haustür" } }), [1]);
    assert.equal(find({ term: "", properties: ["text"] }).length, 2);
  });

  test("a removed document is not found", () => {
    const { db, find } = indexOf(["Haustür", "Autotür"]);
    orama.remove(db, "0");
    assert.deepEqual(find({ term: "Tür" }), [1]);
  });
});
