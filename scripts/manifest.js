// Reads a language.toml, and checks the fields that the JavaScript uses. docs/contributing.md describes them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, TomlError } from "smol-toml";
import * as z from "zod";
import { Problem, ROOT } from "./system.js";

const text = z.string().min(1);
const floors = z.record(text, z.number());

const model = z.object({
  licence: text,
  max_kilobytes: z.number().positive().optional(),
  checks: z.array(z.object({ name: text, eval: text, floors })).default([]),
});

const splitter = model.extend({
  recipe: z.object({ import: text.optional() }).optional(),
  text: z.strictObject({ gold: text, peers: z.array(text).default([]) }).optional(),
  search: z.strictObject({ peer: z.enum(["Snowball", "lemma-is"]), floors }).optional(),
  test: z
    .strictObject({
      gold: text,
      options: z.string().default(""),
      unscored: z.array(text).default([]),
      peers: z.array(text).default([]),
      floors: z.partialRecord(z.enum(["measured", "shipped"]), floors).default({}),
    })
    .optional(),
});

const pairs = z.array(text.regex(/^[^=]+=[^=]+$/).transform((pair) => pair.split("="))).default([]);
const letters = z.object({ aliases: pairs, digraphs: pairs, plain: pairs });

const examples = z.object({ words: z.array(text).default([]), text: text.optional(), sentence: text.optional() });

const MANIFEST = z
  .object({
    default: z.boolean().default(false),
    names: z.object({ en: text }).catchall(text),
    letters: letters.prefault({}),
    words: z.partialRecord(z.enum(["inclusive", "plain_endings", "derivations"]), z.array(text)).optional(),
    examples: examples.prefault({}),
    captions: z.record(text, text).optional(),
    splitter: splitter.optional(),
    speller: model.optional(),
    parser: model.optional(),
  })
  .refine(({ splitter, examples }) => !splitter || examples.words.length > 0, {
    path: ["examples", "words"],
    error: "a splitter needs a word for the page to open with",
  })
  .refine(({ parser, examples }) => !parser || examples.sentence, {
    path: ["examples", "sentence"],
    error: "a parser needs a sentence for the page to open with",
  });

/** @typedef {z.infer<typeof MANIFEST>} Manifest */

/** @param {string} file From the clone's root. */
export function readToml(file) {
  try {
    return parse(readFileSync(join(ROOT, file), "utf8"));
  } catch (error) {
    throw error instanceof TomlError ? new Problem(`${file}: ${error.message}`) : error;
  }
}

/** @param {string} file From the clone's root. */
export function readManifest(file) {
  const { data, error } = MANIFEST.safeParse(readToml(file), {
    error: ({ input }) => (input === undefined ? "this field is required" : undefined),
  });
  if (data) return data;
  throw new Problem(error.issues.map(({ path, message }) => `${file}: ${path.join(".")}: ${message}`).join("\n"));
}
