// Collections of documents with queries, and how well an index ranks them.

import { basename } from "node:path";
import { argumentsOf } from "./arguments.js";
import { textOf } from "./data.js";

export const nameOf = (file) => basename(file, ".json.gz");

/** `file` is as a manifest names it. */
export function readCollection(language, file) {
  const { documents, queries } = JSON.parse(textOf(argumentsOf(language, file)[0]));
  return { documents: documents.map((text, id) => ({ id: String(id), text })), queries };
}

/** For each query, 1 over the rank of the first relevant document, or 0 if none is among the first ten. */
export function reciprocalRanks(index, queries) {
  return queries.map(({ query, relevant }) => {
    const rank = index.find(query).findIndex((id) => relevant.includes(Number(id))) + 1;
    return rank && 1 / rank;
  });
}

export const percent = (shares) => (100 * shares.reduce((sum, share) => sum + share)) / shares.length;

export const loadSplitter = async ({ tag }) => (await import(`../../dist/${tag}.node.js`)).load();
