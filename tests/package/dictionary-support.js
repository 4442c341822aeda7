import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/system.js";
import { asScript, dataIn, fileOf } from "../../www/dictionary/format.js";
import { scratchFolder } from "../support/scratch.js";

export function saved(t, content, name = "words.tsv") {
  const path = join(scratchFolder(t), name);
  writeFileSync(path, content);
  return path;
}

export function runCommand(...args) {
  return spawnSync(process.execPath, [join(ROOT, "dist/dictionary/command.js"), ...args], { encoding: "utf8" });
}

/** Builds a table into `folder`, and gives what the command said. */
export function buildInto(t, folder, table, ...options) {
  const { status, stderr } = runCommand(saved(t, table), folder, ...options);
  assert.equal(status, 0, stderr);
  return stderr;
}

export function built(t, table, ...options) {
  const folder = join(scratchFolder(t), "my dictionary");
  buildInto(t, folder, table, ...options);
  return folder;
}

export const contentsOf = (folder) => dataIn(readFileSync(join(folder, "contents.js"), "utf8"));
export const itemsOf = (folder, shard) => dataIn(readFileSync(join(folder, fileOf(shard)), "utf8"));

/** Has a site claim a size that is not downloaded unasked. */
export function enlarged(folder) {
  writeFileSync(join(folder, "contents.js"), asScript({ ...contentsOf(folder), bytes: 95e6 }));
  return folder;
}

/** 2,704 made-up words from `aaqa` to `zzqd`, whose definitions fill some thirty files. */
export function fillerRows() {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const words = letters.flatMap((a) => letters.flatMap((b) => [..."abcd"].map((c) => `${a}${b}q${c}`)));
  return words.map((word) => `${word}\tfiller ${word}${" …".repeat(200)}\n`).join("");
}
