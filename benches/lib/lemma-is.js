/** The splitter of npm's lemma-is, set up as its README says. */
export function lemmaIsSplitter({ BinaryLemmatizer, CompoundSplitter, createKnownLemmaFilter }, bytes) {
  const lemmatizer = BinaryLemmatizer.loadFromBuffer(new Uint8Array(bytes).buffer);
  return new CompoundSplitter(lemmatizer, createKnownLemmaFilter(lemmatizer.getAllLemmas()));
}

export const LEMMA_IS_DATA = "benches/node_modules/lemma-is/data-dist/lemma-is.core.bin";
