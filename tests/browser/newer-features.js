// Finds what one of the oldest supported browsers lacks, by MDN's compatibility data. esbuild checks the syntax.

import { createRequire } from "node:module";
import ts from "typescript";
import { OLDEST_BROWSERS } from "../../scripts/browsers.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isNewer(feature) {
  const support = feature?.__compat?.support;
  const hasIt = ([name, oldest]) =>
    [support[name.toLowerCase()]]
      .flat()
      .some(
        ({ version_added: since, flags, prefix, alternative_name: alias }) =>
          since && parseFloat(since.replace("≤", "")) <= oldest && !flags && !prefix && !alias,
      );
  return Boolean(support) && !Object.entries(OLDEST_BROWSERS).every(hasIt);
}

/** Functions as `name()` and units as `name`. MDN names them only in a feature's description. */
function* valuesUnder({ __compat: compat, ...children }, key) {
  const description = compat?.description ?? "";
  const units = / units?\b/.test(description) ? description.matchAll(/<code>(\w+)<\/code>/g) : [];
  if (description === `<code>${key}()</code>`) yield [`${key}()`, { __compat: compat }];
  for (const [, unit] of units) yield [unit, { __compat: compat }];
  for (const [key, child] of Object.entries(children)) yield* valuesUnder(child, key);
}
const VALUES = new Map(valuesUnder(css.types));

export function newerInStyles(sheet) {
  const used = [];
  for (const [, prelude] of sheet.matchAll(/([^{};]*)\{/g)) {
    for (const [name, rule] of prelude.matchAll(/@([\w-]+)/g)) used.push([name, css["at-rules"][rule]]);
    for (const [name, selector] of prelude.matchAll(/::?([\w-]+)/g)) used.push([name, css.selectors[selector]]);
  }
  for (const [, property, value] of sheet.matchAll(/([\w-]+):([^{};]*);/g)) {
    const feature = css.properties[property];
    used.push([property, feature]);
    for (const [word] of isNewer(feature) ? [] : value.matchAll(/[a-z-]+/g))
      used.push([`${property}: ${word}`, feature?.[word]]);
    for (const [, name] of value.matchAll(/([\w-]+)\(/g)) used.push([`${name}()`, VALUES.get(`${name}()`)]);
    for (const [, unit] of value.matchAll(/\d([a-z]+)\b/g)) used.push([unit, VALUES.get(unit)]);
  }
  return [...new Set(used.filter(([, feature]) => isNewer(feature)).map(([name]) => name))];
}

/** MDN files a member under the interface that has it, which TypeScript may have declared in a mixin. */
function namesOf(type) {
  const own = type.getSymbol()?.name.replace(/^Readonly(?=Array|Map|Set)|Constructor$|Object$(?<=IteratorObject)/, "");
  return [own, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(namesOf)];
}

/** Of the globals and members that these files use, and the files that they import. */
export function newerInScripts(files) {
  const program = ts.createProgram(files, { allowJs: true, module: ts.ModuleKind.NodeNext, strict: true, types: [] });
  const checker = program.getTypeChecker();
  const owners = { ...api, ...javascript.builtins, ...javascript.builtins.Intl };
  const found = new Set();

  function featureOf(node) {
    const { parent, text } = node;
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
    if (!isMember) return owners[text] ?? api.Window[text];
    const type = checker.getApparentType(checker.getTypeAtLocation(parent.expression).getNonNullableType());
    const features = [parent.expression.text, ...(type.types ?? [type]).flatMap(namesOf)].map((name) => owners[name]);
    return features.flatMap((owner) => owner?.[text] ?? owner?.[`${text}_static`] ?? [])[0];
  }
  function visit(node) {
    if (ts.isTypeNode(node)) return;
    const declarations = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node)?.declarations : undefined;
    const isBuiltIn = declarations?.some((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));
    if (isBuiltIn && isNewer(featureOf(node))) found.add(node.text);
    ts.forEachChild(node, visit);
  }
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return [...found];
}
