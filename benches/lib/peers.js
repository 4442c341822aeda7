// The splitters and lemmatizers that a manifest names as `peers`. Those from PyPI are in the language's folder.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cached, hashOf, ROOT, run, say } from "../../scripts/system.js";
import { installNodePackages } from "../../scripts/toolchain.js";
import { LEMMA_IS_DATA, lemmaIsSplitter } from "./lemma-is.js";
import { output } from "./programs.js";

export async function loadLemmaIs() {
  installNodePackages("benches");
  return lemmaIsSplitter(await import("lemma-is"), readFileSync(join(ROOT, LEMMA_IS_DATA)));
}

/** lemma-is gives headwords and no offsets, so its cut is taken to be before the longest form of its last one. */
async function lemmaIsTrees(words) {
  const peer = await loadLemmaIs();
  const rowOf = (word) => {
    const { isCompound, parts } = peer.split(word);
    const isHead = (cut) => cut > 0 && peer.lemmatizer.lemmatize(word.slice(cut)).includes(parts.at(-1));
    const cut = isCompound && [...word].map((_, index) => index).find(isHead);
    return `${word}\t${cut ? `[${word.slice(0, cut)} ${word.slice(cut)}]` : word}`;
  };
  return words.map(rowOf).join("\n");
}

/** Each word's first lemma. */
async function lemmaIsHeadwords(sentences) {
  const { lemmatizer } = await loadLemmaIs();
  return sentences.map((tokens) => tokens.map((token) => lemmatizer.lemmatize(token.toLowerCase())[0] ?? token));
}

const FROM_NPM = new Map([["lemma-is", lemmaIsTrees]]);

const folderOf = ({ tag }) => join(ROOT, "models", tag, "peers");

/** Needs Python 3.12 or later: PYTHON names it, if `python3` is older. */
function runPython(language, runner, args, input) {
  const requirements = join(folderOf(language), "requirements.txt");
  const python = process.env.PYTHON ?? "python3";
  process.env.PYTHONPATH = cached(`peers-${hashOf([readFileSync(requirements), python])}`, (target) => {
    say(`installing ${requirements} from PyPI`);
    run(python, ["-m", "pip", "install", "--quiet", "--target", target, "-r", requirements]);
  });
  return output(python, [join(ROOT, "benches", "peers", runner), ...args], input);
}

function runPypiPeer(task, language, name, words) {
  return runPython(language, "splitters.py", [task, join(folderOf(language), "splitters.py"), name], words.join("\n"));
}

/** A headword for each token of each sentence. */
export async function peerHeadwords(language, name, sentences) {
  if (name === "lemma-is") return lemmaIsHeadwords(sentences);
  return JSON.parse(runPython(language, "lemmatizers.py", [folderOf(language), name], JSON.stringify(sentences)));
}

/** The text of a corpus file. */
export async function peerTrees(language, name, words) {
  return FROM_NPM.get(name)?.(words) ?? runPypiPeer("trees", language, name, words);
}

export const pypiPeersOf = (language) => (language.splitter.test?.peers ?? []).filter((name) => !FROM_NPM.has(name));

/** Words a second. */
export const pypiPeerRate = (language, name, words) =>
  words.length / Number(runPypiPeer("time", language, name, words));
