// The search libraries, each plain, with a stemmer or lemmatizer, and with Kvisl.

import { createRequire } from "node:module";
import * as orama from "@orama/orama";
import lunr from "lunr";
import MiniSearch from "minisearch";
import { installNodePackages } from "../../scripts/toolchain.js";
import { loadLemmaIs } from "./peers.js";

const require = createRequire(import.meta.url);

// Each of these takes documents, and gives `find`, from a query to the ids of its first hits, and `save`.

function miniSearch(documents, Search, options) {
  const index = new Search({ fields: ["text"], ...options });
  index.addAll(documents);
  return {
    find: (query) =>
      index
        .search(query)
        .slice(0, 10)
        .map(({ id }) => id),
    save: () => index,
  };
}

function lunrIndex(documents, plugin, wordsOf) {
  const index = lunr(function () {
    plugin(this);
    this.field("text");
    for (const document of documents) this.add(document);
  });
  // People's queries are not in Lunr's syntax.
  const search = (query) => index.query((clauses) => clauses.term(wordsOf(query)));
  return {
    find: (query) =>
      search(query)
        .slice(0, 10)
        .map(({ ref }) => ref),
    save: () => index,
  };
}

function oramaIndex(documents, options) {
  const db = orama.create({ schema: { text: "string" }, sort: { enabled: false }, ...options });
  for (const document of documents) orama.insert(db, document);
  return { find: (term) => orama.search(db, { term }).hits.map(({ id }) => id), save: () => orama.save(db).index };
}

/** By library, from documents and a splitter to an index. */
export async function kvislEngines() {
  const [forMiniSearch, forLunr, forOrama] = await Promise.all(
    ["minisearch", "lunr", "orama"].map((name) => import(`../../dist/${name}.js`)),
  );
  return {
    MiniSearch: (documents, splitter) => miniSearch(documents, forMiniSearch.withKvisl(MiniSearch, splitter)),
    Lunr: (documents, splitter) => lunrIndex(documents, forLunr.kvislPlugin(lunr, splitter), (query) => query),
    Orama: (documents, splitter) => oramaIndex(documents, { plugins: [forOrama.kvislPlugin(splitter)] }),
  };
}

export const plainMiniSearch = (documents) => miniSearch(documents, MiniSearch);

/** The same for the language's peer, in each library that has it. None has a stop list. */
export async function peerEngines({ tag, names, splitter }) {
  installNodePackages("benches");
  if (splitter.search.peer === "lemma-is") {
    const { lemmatizer } = await loadLemmaIs();
    const processTerm = (term) => term && lemmatizer.lemmatize(term.toLowerCase());
    return { MiniSearch: (documents) => miniSearch(documents, MiniSearch, { processTerm }) };
  }
  const name = names.en.toLowerCase();
  const snowball = require("snowball-stemmers").newStemmer(name);
  const { stemmer } = await import(`@orama/stemmers/${name}`);
  require("lunr-languages/lunr.stemmer.support")(lunr);
  require(`lunr-languages/lunr.${tag}`)(lunr);
  function lunrStemmer(builder) {
    builder.use(lunr[tag]);
    builder.pipeline.remove(lunr[tag].stopWordFilter);
    builder.searchPipeline.before(lunr[tag].stemmer, lunr[tag].trimmer);
  }
  return {
    MiniSearch: (documents) =>
      miniSearch(documents, MiniSearch, { processTerm: (term) => snowball.stem(term.toLowerCase()) }),
    Lunr: (documents) => lunrIndex(documents, lunrStemmer, lunr.tokenizer),
    Orama: (documents) =>
      oramaIndex(documents, { components: { tokenizer: { language: name, stemming: true, stemmer } } }),
  };
}
