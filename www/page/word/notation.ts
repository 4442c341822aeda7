import type { Part } from "kvisl/is";

/** `[[raf orku] þörf]`, as the command line writes it. */
export function brackets(part: Part): string {
  return part.parts ? `[${part.parts.map(brackets).join(" ")}]` : part.text;
}

/** The smallest constituent in which the readings of a word differ: `…[raf orku] · þörf` and `…raf · [orku þörf]`. */
export function differences(trees: Part[]): string[] {
  const [modifiers = [], heads = []] = [0, 1].map((side) => trees.flatMap((tree) => tree.parts?.[side] ?? []));
  const agree = (parts: Part[]) => parts.length === trees.length && new Set(parts.map(brackets)).size === 1;
  if (agree(modifiers)) return differences(heads).map((caption) => caption.replace(/^…?/, "…"));
  if (agree(heads)) return differences(modifiers).map((caption) => caption.replace(/…?$/, "…"));
  return trees.map((tree) => tree.parts?.map(brackets).join(" · ") ?? tree.text);
}

/** Names a reading by where it is cut, from the top down: `7.3` for `[[raf orku] þörf]`. Unlike a rank, that outlasts a model. */
export function cutsOf(tree: Part): string {
  const cutsIn = ({ parts }: Part): number[] => (parts ? [parts[1].start, ...parts.flatMap(cutsIn)] : []);
  return cutsIn(tree).join(".") || "0";
}
