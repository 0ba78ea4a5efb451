// Read aloud: the step on show, each new reply, and whatever text is tapped.
// Only the device's own voices are used, so no text leaves it. With none, there is no button.

import { words } from "../../../../widgets/tableodds_widgets/core/words";
import { formulaText, spokenText } from "./spoken";

const OF_A_STEP = ".to-text, .to-asked, .to-choice, .to-fill-question, .to-fill-prompt, .to-posed";
const REPLIES = "[role=status], [role=alert], .to-conclusion, .to-fill-hint, .to-meaning";
const TAPPED = "h1, h2, p, li, label, figcaption";
const SILENT = "template, svg, select, textarea, [aria-hidden=true], .to-fill-progress, .to-meaning button";

function voice(): SpeechSynthesisVoice | undefined {
  const [code, locale] = [document.documentElement.lang, words.language?.locale ?? navigator.language];
  const own = speechSynthesis
    .getVoices()
    .filter((it) => it.localService && it.lang.split(/[-_]/)[0] === code);
  return own.find((it) => it.lang.replace("_", "-") === locale) ?? own[0];
}

function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (node.matches(SILENT) || !node.getClientRects().length) return "";
  if (node.localName === "math") return ` ${formulaText(node)} `;
  const text = [...node.childNodes].map(textOf).join("");
  return node.matches(TAPPED) ? `${text}\n` : text;
}

/** Some voices stop in the middle of a long text, so each paragraph is said by itself. */
function read(texts: string[]): void {
  const own = voice();
  speechSynthesis.cancel();
  for (const line of texts.join("\n").split("\n").map(spokenText))
    if (line && own)
      speechSynthesis.speak(
        Object.assign(new SpeechSynthesisUtterance(line), { voice: own, lang: own.lang }),
      );
}

const shown = (selector: string) =>
  [...document.querySelectorAll(`:is(main, dialog):is(${selector}), main :is(${selector})`)]
    .map(textOf)
    .filter((text) => text.trim());

function follow(until: AbortSignal): void {
  let [step, replies] = [shown(OF_A_STEP), shown(REPLIES)];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const catchUp = () => {
    const [before, now] = [
      [...step, ...replies],
      [shown(OF_A_STEP), shown(REPLIES)],
    ];
    [step = [], replies = []] = now;
    const heard = new Set(before.flatMap((text) => text.split("\n")));
    const lines = (step[0] === before[0] ? [...replies, ...step] : step).flatMap((text) => text.split("\n"));
    const news = [...new Set(lines)].filter((line) => !heard.has(line));
    if (news.length) read(news);
  };
  const watcher = new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(catchUp, 200);
  });
  watcher.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["hidden"],
  });
  const tap = ({ target }: Event) => {
    const text = (target as Element).closest(`button, a, input[type=text], textarea, ${TAPPED}`);
    if (text?.matches(TAPPED)) read([textOf(text)]);
  };
  addEventListener("click", tap, { signal: until });
  until.addEventListener("abort", () => {
    clearTimeout(timer);
    watcher.disconnect();
    speechSynthesis.cancel();
  });
  read(step.length ? step : shown("h1, h2, p"));
}

export function offerReading(beside: Element): void {
  if (!("speechSynthesis" in window)) return;
  const button = Object.assign(document.createElement("button"), {
    textContent: "Read aloud",
    ariaPressed: "false",
  });
  let reading: AbortController | undefined;
  const turn = (on: boolean) => {
    reading?.abort();
    reading = on ? new AbortController() : undefined;
    button.ariaPressed = String(on);
    if (reading) follow(reading.signal);
  };
  const update = () => {
    if (!voice()) turn(false);
    if (!voice()) button.remove();
    else if (!button.isConnected) beside.after(button);
  };
  button.onclick = () => turn(!reading);
  speechSynthesis.addEventListener("voiceschanged", update);
  addEventListener("pagehide", () => turn(false));
  words.followers.add(update);
  update();
}
