// An app outside the checkout, with the packed tarball installed in it.

import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../scripts/system.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";

/** A user's shell has none of the variables that `npm run` and the test runner set. */
const isUsers = ([name]) => !/^(npm_|INIT_CWD$|NODE_TEST_CONTEXT$)/.test(name);

/** Gives what the program prints. If it fails, so does the test, with all its output. */
export async function runIn(folder, program, ...args) {
  const env = Object.fromEntries(Object.entries(process.env).filter(isUsers));
  const { stdout } = await promisify(execFile)(program, args, { cwd: folder, env, maxBuffer: Infinity }).catch(
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );
  return stdout.trim();
}

export function tarball() {
  const folder = join(ROOT, "build", "release");
  return join(folder, readdirSync(folder)[0]);
}

export async function installedApp(t, files = {}, source = tarball()) {
  const app = writeFiles(scratchFolder(t), { "package.json": '{ "private": true, "type": "module" }', ...files });
  await runIn(app, "npm", "install", source);
  return app;
}
