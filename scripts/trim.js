// `node scripts/trim.js IN OUT`: empties the functions of a wasm that can never run, but that the linker has to keep.
//
// Naming one of tract's kernels links the table of its packer's methods, and through those tract's tensors, symbolic
// dimensions and error reports. Kvisl packs its matrices itself, and calls only the kernel.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const UNUSED =
  /tract_data|tract_linalg::frame::(pack|mmm::(input_store|storage))|anyhow|itertools|rustc_demangle|backtrace|fmt::float/;
/** In characters of text. Equal functions are merged under one name, so a short one may also be Kvisl's. */
const SHORT = 3000;

const [input = "", output = ""] = process.argv.slice(2);
const module = binaryen.readBinary(readFileSync(input));
const functions = Array.from({ length: module.getNumFunctions() }, (_, index) => {
  const { name, params, results, body } = binaryen.getFunctionInfo(module.getFunctionByIndex(index));
  return { name, params, results, text: body ? binaryen.emitText(body) : "" };
});
const byName = new Map(functions.map((entry) => [entry.name, entry]));

// Whatever Kvisl's own code, a kernel or its set-up calls by name stays, under any name.
// A set visits what is added on the way.
const called = new Set(functions.filter(({ name }) => /kvisl|^raw|tract_linalg::wasm|DynKernel.*::new/.test(name)));
for (const { text } of called) {
  for (const [, quoted, plain] of text.matchAll(/call \$(?:"([^"]+)"|([^\s)]+))/g)) {
    const callee = byName.get(quoted ?? plain ?? "");
    if (!callee) throw new Error(`The wasm has no function ${String(quoted ?? plain)}.`);
    called.add(callee);
  }
}

for (const entry of functions) {
  if (UNUSED.test(entry.name) && entry.text.length > SHORT && !called.has(entry)) {
    module.removeFunction(entry.name);
    module.addFunction(entry.name, entry.params, entry.results, [], module.unreachable());
  }
}
writeFileSync(output, module.emitBinary());
