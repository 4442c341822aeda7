// The three search libraries behind one interface. The modules are passed in, so that an installed copy can be tested.

/** Each takes a splitter and texts, and gives `any`, `all` and `typing`: from a query to the places of the texts found. */
export function searchEngines({ MiniSearch, lunr, orama, adapters }) {
  const documentsOf = (texts) => texts.map((text, id) => ({ id: String(id), text }));
  return {
    MiniSearch(splitter, texts, { reload } = {}) {
      const Search = adapters.minisearch.withKvisl(MiniSearch, splitter);
      let index = new Search({ fields: ["text"] });
      index.addAll(documentsOf(texts));
      if (reload) index = Search.loadJSON(JSON.stringify(index), { fields: ["text"] });
      const find = (query, options) => index.search(query, options).map(({ id }) => Number(id));
      return {
        any: find,
        all: (query) => find(query, { combineWith: "AND" }),
        typing: (query) => find(query, { combineWith: "AND", prefix: true }),
      };
    },

    Lunr(splitter, texts, { reload } = {}) {
      let index = lunr(function () {
        this.use(adapters.lunr.kvislPlugin(lunr, splitter));
        this.field("text");
        for (const document of documentsOf(texts)) this.add(document);
      });
      if (reload) index = adapters.lunr.loadIndex(lunr, splitter, JSON.parse(JSON.stringify(index)));
      const find = (query) => index.search(query).map(({ ref }) => Number(ref));
      return { any: find, all: (query) => find(query.replace(/\S+/g, "+$&")), typing: (query) => find(`+${query}*`) };
    },

    Orama(splitter, texts, { reload } = {}) {
      const create = (options) =>
        orama.create({ schema: { text: "string" }, plugins: [adapters.orama.kvislPlugin(splitter, options)] });
      let db = create();
      orama.insertMultiple(db, documentsOf(texts));
      if (reload) {
        const saved = JSON.parse(JSON.stringify(orama.save(db)));
        orama.load((db = create()), saved);
      }
      const withPrefix = create({ prefix: true });
      orama.load(withPrefix, orama.save(db));
      const find = (term, options, index = db) =>
        orama.search(index, { term, limit: 100, ...options }).hits.map(({ id }) => Number(id));
      return {
        any: find,
        all: (query) => find(query, { threshold: 0 }),
        typing: (query) => find(query, { threshold: 0 }, withPrefix),
      };
    },
  };
}
