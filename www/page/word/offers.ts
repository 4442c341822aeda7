// What the page offers in place of a word: another spelling, or another language. An offer that comes unasked has a
// line kept free for it over the tree, and the answer to "Check spelling" comes under that button.

import type { Language } from "#languages";
import { button, byId, create } from "../../shared/dom.js";
import { loadOnce, loadQuietly } from "../models.js";
import { inEachLocale, worded } from "../strings.js";
import { holdFocus } from "../text/panel.js";
import { likelierLanguage } from "./foreign.js";
import { likelierSpelling } from "./spelling.js";
import type { Subject } from "./view.js";

export interface Responses {
  respell: (spelling: string) => void;
  switchTo: (language: Language) => void;
}

/** A half-typed word must get no offer, and start no download. */
const PAUSE_MS = 600;

const offer = byId("offer");
const answer = byId("answer");
const check = byId("check-spelling");
let pending: number | undefined;
let current: Subject | undefined;

function question(lead: Node, label: Node, onAccept: () => void): (Node | string)[] {
  const accept = () => {
    holdFocus();
    onAccept();
  };
  return [lead, " ", button({}, accept, label), "?"];
}

function spellingQuestion(spelling: string, lang: string, { respell }: Responses): (Node | string)[] {
  return question(worded("didYouMean"), create("span", { lang, translate: "no" }, spelling), () => {
    respell(spelling);
  });
}

/** The language goes first, since a speller will mend any foreign word. */
function offerUnasked(subject: Subject, responses: Responses): void {
  const { choice, language, splitter } = subject;
  void likelierLanguage(choice.sentence?.text ?? choice.tree.text, language, splitter).then((other) => {
    if (!other || subject !== current) return;
    offer.replaceChildren(
      ...question(worded("otherLanguage"), inEachLocale(other.names), () => {
        responses.switchTo(other);
      }),
    );
  });
  if (!language.speller) return;
  void loadQuietly(language.speller).then((speller) => {
    if (!speller || subject !== current || offer.hasChildNodes()) return;
    const spelling = likelierSpelling(speller, choice);
    if (spelling) offer.replaceChildren(...spellingQuestion(spelling, language.tag, responses));
  });
}

async function answerCheck(subject: Subject, responses: Responses): Promise<void> {
  const { choice, language } = subject;
  const say = (...nodes: (Node | string)[]) => {
    if (subject !== current) return;
    answer.replaceChildren(...nodes);
    if (document.activeElement === check || check.matches(":hover")) answer.scrollIntoView({ block: "nearest" });
  };
  if (!language.speller) return;
  say(worded("loading"));
  try {
    const spelling = likelierSpelling(await loadOnce(language.speller), choice);
    say(...(spelling ? spellingQuestion(spelling, language.tag, responses) : [worded("noOtherSpelling")]));
  } catch {
    say(worded("spellerFailed"));
  }
}

export function withdrawOffers(): void {
  current = undefined;
  clearTimeout(pending);
  offer.replaceChildren();
  answer.replaceChildren();
}

export function showOffers(subject: Subject, responses: Responses): void {
  withdrawOffers();
  current = subject;
  check.hidden = !subject.language.speller;
  check.onclick = () => void answerCheck(subject, responses);
  if (subject.isOwn) pending = window.setTimeout(offerUnasked, PAUSE_MS, subject, responses);
}
