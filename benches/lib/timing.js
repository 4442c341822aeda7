// What is timed in JavaScript. It runs unchanged in Node and in the browser.

import { lemmaIsSplitter } from "./lemma-is.js";

const ROUNDS = 5;
export const ONE_WORD_CALLS = 5000;

export async function milliseconds(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export const quantile = (numbers, share) =>
  numbers.toSorted((one, other) => one - other)[Math.floor(numbers.length * share)];

/** The contestants take turns, so that all meet the same machine. Each is `[items, work]`, and gets its best rate. */
async function race(contestants) {
  const rates = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, [items, work]] of Object.entries(contestants)) {
      rates[name] = Math.max(rates[name] ?? 0, (1000 * items) / (await milliseconds(work)));
    }
  }
  return rates;
}

/** From the import to the first answer. Call it once in a fresh process or page. */
export function firstAnswer({ importOf, bytesOf }, { module, method = "split", input = "heildarraforkuþörf" }) {
  return milliseconds(async () => {
    const imported = await importOf(module);
    const loaded = module === "lemmaIs" ? lemmaIsSplitter(imported, await bytesOf(module)) : await imported.load();
    loaded[method](input);
  });
}

/** Words a second of `analyze` with an empty cache, for this build and for another. */
export async function againstBuild({ kvisl, importOf }, { module, text }) {
  const contestant = async ({ load }) => {
    const [first, ...fresh] = await Promise.all(Array.from({ length: ROUNDS + 1 }, () => load()));
    return [first.analyze(text).length, () => fresh.pop().analyze(text)];
  };
  return race({ ours: await contestant(kvisl), theirs: await contestant(await importOf(module)) });
}

/** Batches of up to 64 words of one length. */
function batchesOf(items, lengthOf) {
  const groups = new Map();
  for (const item of items) groups.set(lengthOf(item), [...(groups.get(lengthOf(item)) ?? []), item]);
  return [...groups.values()].flatMap((group) =>
    Array.from({ length: Math.ceil(group.length / 64) }, (_, index) => group.slice(64 * index, 64 * index + 64)),
  );
}

/** The networks alone. Their inputs are made beforehand, which spares onnxruntime-web that work. */
async function networkRaces({ bench, ort, bytes }, splitter, words) {
  const { RawSplitter } = await bench.loadBindings();
  const raw = new RawSplitter("is");
  const slots = raw.features("a").length;
  const inputsOf = (texts, batched) => {
    const features = texts.map((text) => raw.features(text));
    return (batched ? batchesOf(features, (word) => word.length) : features.map((word) => [word])).map((batch) => {
      const letters = batch[0].length / slots;
      const byLetter = Array.from({ length: letters }, (_, letter) =>
        batch.flatMap((word) => [...word.subarray(letter * slots, (letter + 1) * slots)]),
      );
      const features = new ort.Tensor("int64", BigInt64Array.from(byLetter.flat(), BigInt), [
        letters,
        batch.length,
        slots,
      ]);
      return { letters, features, flat: Uint16Array.from(batch.flatMap((word) => [...word])) };
    });
  };
  ort.env.wasm.numThreads = 1;
  const onOrt = async (network, count, inputs) => {
    const session = await ort.InferenceSession.create(network, { logSeverityLevel: 3 });
    return [
      count,
      async () => {
        for (const { features } of inputs) await session.run({ features });
      },
    ];
  };
  const onKernels = (inputs) => [words.length, () => inputs.forEach(({ flat, letters }) => raw.scores(flat, letters))];
  const [single, batched] = [inputsOf(words, false), inputsOf(words, true)];
  // The paper's network makes a tree with one pass for each of its nodes.
  const nodesOf = (part) => [part.text, ...(part.parts?.flatMap(nodesOf) ?? [])];
  const few = words.slice(0, 150);
  const passes = splitter.splitMany(few).flatMap(nodesOf);
  return {
    kernelsSingle: onKernels(single),
    ortSingle: await onOrt(bytes.network, words.length, single),
    kernelsBatched: onKernels(batched),
    ortBatched: await onOrt(bytes.network, words.length, batched),
    paperSingle: await onOrt(bytes.paper, few.length, inputsOf(passes, false)),
    paperBatched: await onOrt(bytes.paper, few.length, inputsOf(passes, true)),
  };
}

/** Rates are words a second. */
export async function againstPeers(modules, { words, text }) {
  const wasm = await WebAssembly.compile(modules.bytes.wasm);
  const load = () => modules.kvisl.load({ wasm });
  const splitter = await load();
  const peer = lemmaIsSplitter(modules.lemmaIs, modules.bytes.lemmaIs);
  const inText = splitter.analyze(text).length;
  const fresh = await Promise.all(Array.from({ length: 2 * ROUNDS }, load));
  const rates = await race({
    kvisl: [words.length, () => splitter.splitMany(words)],
    lemmaIs: [words.length, () => words.map((word) => peer.split(word))],
    analyzeCold: [inText, () => fresh.pop().analyze(text)],
    analyzeWarm: [inText, () => splitter.analyze(text)],
    hyphenateCold: [inText, () => fresh.pop().hyphenate(text)],
    hyphenateWarm: [inText, () => splitter.hyphenate(text)],
    ...(await networkRaces(modules, splitter, words.slice(0, 2000))),
  });
  const latencies = words.map((word) => {
    const started = performance.now();
    splitter.split(word);
    return performance.now() - started;
  });
  return { ...rates, slowWordInMeans: (quantile(latencies, 0.99) * rates.kvisl) / 1000 };
}

/** For each operation: microseconds for a call with one word, and words a second over all the rest. No word repeats. */
export async function everyOperation({ kvisl, bytes }, { manyWords }) {
  const each = (call) => (splitter, words) => words.forEach((word) => call(splitter, word));
  const operations = {
    split: each((splitter, word) => splitter.split(word)),
    splitMany: (splitter, words) => splitter.splitMany(words),
    alternatives: each((splitter, word) => splitter.alternatives(word)),
    analyze: (splitter, words) => splitter.analyze(words.join(" ")),
    head: each((splitter, word) => splitter.head(word, (spelling) => spelling.length < 7)),
    terms: each((splitter, word) => splitter.terms(word)),
    hyphenate: (splitter, words) => splitter.hyphenate(words.join(" ")),
  };
  const wasm = await WebAssembly.compile(bytes.wasm);
  const results = {};
  for (const [name, operation] of Object.entries(operations)) {
    const splitter = await kvisl.load({ wasm });
    const [few, many] = [manyWords.slice(0, ONE_WORD_CALLS), manyWords.slice(ONE_WORD_CALLS)];
    const all = await milliseconds(() => operation(splitter, many));
    const single = await milliseconds(() => few.forEach((word) => operation(splitter, [word])));
    results[name] = [(1000 * single) / few.length, (1000 * many.length) / all];
  }
  results.load = [1000 * (await milliseconds(() => kvisl.load({ wasm })))];
  return results;
}
