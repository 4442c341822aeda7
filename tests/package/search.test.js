import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import * as orama from "@orama/orama";
import lunr from "lunr";
import MiniSearch from "minisearch";
import { load as loadGerman } from "kvisl/de";
import { load as loadIcelandic } from "kvisl/is";
import * as forLunr from "kvisl/lunr";
import * as forMiniSearch from "kvisl/minisearch";
import * as forOrama from "kvisl/orama";
import { languagesWith } from "../../scripts/languages.js";
import { ROOT } from "../../scripts/system.js";
import { searchEngines } from "../support/search.js";

const [is, de] = await Promise.all([loadIcelandic(), loadGerman()]);
const adapters = { minisearch: forMiniSearch, lunr: forLunr, orama: forOrama };
const engines = searchEngines({ MiniSearch, lunr, orama, adapters });
const sorted = (ids) => ids.toSorted();

/** The rows of the languages' cases.tsv that are about search. */
const cases = await Promise.all(
  languagesWith("splitter").map(async ({ tag }) => {
    const rows = readFileSync(join(ROOT, "models", tag, "cases.tsv"), "utf8")
      .split("\n")
      .map((row) => row.split("\t"));
    const splitter = await (await import(`kvisl/${tag}`)).load();
    return rows.filter(([check]) => check === "finds" || check === "misses").map((row) => [splitter, ...row]);
  }),
);

const ODD_TEXTS = [
  "Wir fragen nach dem Weg, sie haben Fragen. Das Essen essen wir.",
  "Mitarbeiter:innen der McDonald's-Filiale (Saison 2023-2024) zahlen 1,50 für CO₂ und E-Mail.",
  "Siehe https://example.org/pfad/datei_name.html?suche=Haustür, vite.config.js oder C++ und 3D-Drucker.",
  "Ein- und Ausgang: ÜBERMASSE, Maße, Masse, Tür, Tuer, café, Нью-Йорк, constructor",
  "Hún á bíl á götunni við banka. Við bönkum. Óheimilt er að mörk verði 3ja.",
];

/** From a query to the places of the texts that each library finds without Kvisl, and without a stemmer. */
const plainEngines = {
  MiniSearch(texts) {
    const index = new MiniSearch({ fields: ["text"] });
    index.addAll(texts.map((text, id) => ({ id, text })));
    return (query) => index.search(query).map(({ id }) => id);
  },
  Lunr(texts) {
    const index = lunr(function () {
      this.pipeline.reset();
      this.searchPipeline.reset();
      this.field("text");
      texts.forEach((text, id) => this.add({ id, text }));
    });
    return (query) => index.search(query).map(({ ref }) => Number(ref));
  },
  Orama(texts) {
    const db = orama.create({ schema: { text: "string" }, language: "german" });
    texts.forEach((text, id) => orama.insert(db, { id: String(id), text }));
    return (term) => orama.search(db, { term, exact: true }).hits.map(({ id }) => Number(id));
  },
};

for (const [name, indexOf] of Object.entries(engines)) {
  describe(name, () => {
    test("a part finds its compound", () => {
      const german = indexOf(de, ["Ein neues Hochspannungsnetzgerät.", "Ein altes Fahrrad."]);
      assert.deepEqual(german.any("Netzgerät"), [0]);
      assert.deepEqual(indexOf(is, ["Veðrið er gott.", "Mikil raforkuþörf."]).any("þörf"), [1]);
    });

    test("a part's headword finds its compound", () => {
      assert.deepEqual(indexOf(is, ["Veðrið er gott.", "Mikil raforkuþörf."]).any("orka"), [1]);
    });

    test("every case of the languages comes out right", () => {
      const isWrong = ([splitter, check, query, text]) => {
        const { any, all } = indexOf(splitter, [text]);
        return check === "finds" ? any(query).length + all(query).length < 2 : any(query).length > 0;
      };
      assert.ok(cases.flat().length > 0);
      assert.deepEqual(
        cases
          .flat()
          .filter(isWrong)
          .map((row) => row.slice(1)),
        [],
      );
    });

    test("whatever whole word the plain library finds is found", () => {
      const words = ODD_TEXTS.join(" ").match(/[\p{L}\p{N}]+/gu);
      const plain = plainEngines[name](ODD_TEXTS);
      for (const splitter of [de, is]) {
        const { all } = indexOf(splitter, ODD_TEXTS);
        for (const query of words.flatMap((word) => [word, word.toLowerCase()])) {
          assert.deepEqual(
            plain(query).filter((id) => !all(query).includes(id)),
            [],
            query,
          );
        }
      }
    });

    test("the whole word ranks above all of its parts, and those above some", () => {
      const filler = "und so weiter ".repeat(50);
      const index = indexOf(de, ["Leder Leder Leder", `Jacke aus Leder ${filler}`, `Lederjacken ${filler.repeat(3)}`]);
      assert.deepEqual(index.any("Lederjacke"), [2, 1, 0]);
      assert.deepEqual(index.all("Lederjacke"), [2, 1]);
    });

    test("joined, hyphenated and spaced spellings all meet", () => {
      const spellings = ["Lederjacke", "Leder-Jacke", "Leder Jacke"];
      for (const query of spellings) assert.deepEqual(sorted(indexOf(de, spellings).all(query)), [0, 1, 2], query);
      for (const query of ["Email", "E-Mail"]) assert.equal(indexOf(de, ["Email", "E-Mail"]).all(query).length, 2);
    });

    test("other spellings and derivations rank below the word", () => {
      assert.deepEqual(indexOf(de, ["Bestellung", "Wir haben es bestellt"]).any("bestellen"), [1, 0]);
      assert.deepEqual(indexOf(de, ["Straße", "Die lange Strasse"]).any("Strasse"), [1, 0]);
      assert.deepEqual(indexOf(de, ["Bar", "Die braunen Bären"]).any("Bär"), [1, 0]);
    });

    test("a text with two of the query's words ranks above one with a single inflected one", () => {
      assert.deepEqual(indexOf(is, ["hestar", "köttur hundur"]).any("hestar köttur hundur"), [1, 0]);
    });

    test("a word that a line's end has broken is found", () => {
      assert.deepEqual(indexOf(de, ["Die Versiche-\r\nrung"]).all("Versicherungen"), [0]);
    });

    test("typing on does not lose a text", () => {
      const typed = [
        [de, "Mail-Server", "Der Mail-Server"],
        [de, "straße", "Die Straße"],
        [de, "Netzgerät", "Ein Hochspannungsnetzgerät"],
        [de, "kuehlschrank", "Zwei Kühlschränke"],
        [de, "Akkuschrauber", "Ein Akku-Bohrschrauber"],
        [de, "Lederjacke", "Eine Jacke aus Leder"],
        [de, "Bestellungen", "Ihre Bestellung"],
        [is, "hestarnir", "Einn hestur"],
        [is, "raforkuverðinu", "Hátt heildarraforkuverð"],
      ];
      for (const [splitter, word, text] of typed) {
        const { typing } = indexOf(splitter, [text, "Xylophon"]);
        for (let end = 2; end <= word.length; end++)
          assert.deepEqual(typing(word.slice(0, end)), [0], word.slice(0, end));
      }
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
