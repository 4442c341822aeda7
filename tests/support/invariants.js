// What holds for every string. These throw plain errors, which is quick enough for millions of words.

function check(holds, what, input) {
  if (!holds) throw new Error(`${what}: ${JSON.stringify(input.slice(0, 300))}`);
}

export function checkTree(input, part) {
  check(input.slice(part.start, part.end) === part.text, "offsets are wrong", input);
  check(part.confidence >= 0 && part.confidence <= 1, "confidence is no probability", input);
  check(
    part.link === undefined || (part.link && part.text.endsWith(part.link)),
    "the link does not end the text",
    input,
  );
  check(Boolean(part.lemma) === Boolean(part.text), "a lemma is empty", input);
  if (!part.parts) return;
  const [modifier, head] = part.parts;
  const joins = modifier.start === part.start && modifier.end === head.start && head.end === part.end;
  check(joins && modifier.text && head.text, "parts do not join", input);
  checkTree(input, modifier);
  checkTree(input, head);
}

export function checkWord(input, tree) {
  check(tree.text === input.replace(/^\p{White_Space}+|\p{White_Space}+$/gu, ""), "the word is not whole", input);
  checkTree(input, tree);
}

export function checkText(splitter, text) {
  let end = 0;
  for (const tree of splitter.analyze(text)) {
    check(tree.start >= end && !/\p{L}/u.test(text.slice(end, tree.start)), "a letter is lost or repeated", text);
    checkTree(text, tree);
    end = tree.end;
  }
  check(!/\p{L}/u.test(text.slice(end)), "a letter is lost", text);
  const hyphenated = splitter.hyphenate(text);
  check(hyphenated.replaceAll("\u00ad", "") === text.replaceAll("\u00ad", ""), "hyphenate changed the text", text);
  check(splitter.hyphenate(hyphenated) === hyphenated, "hyphenate is not idempotent", text);
}
