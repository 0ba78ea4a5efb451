// Keeps the words on a page in the reader's language, whoever put them there.
// It changes only what is shown. What a page sends to Python is always the English.

import { inOwnWords, type Language, withOwnNumbers, words } from "./words";

const LABELS = ["aria-label", "placeholder", "title", "alt"];
const AS_WRITTEN = "[translate=no], blockquote, code, pre, script, style, textarea, .cm-editor";

/** For each text, or each label of an element: its English, and what we put in its place. */
const replaced = new WeakMap<Node, Record<string, [string, string]>>();

function translate(
  node: Node,
  part: string,
  now: string,
  put: (text: string) => void,
  into = inOwnWords,
): void {
  const before = replaced.get(node)?.[part];
  const english = before?.[1] === now ? before[0] : now;
  const text = into(english);
  if (text === now) return;
  replaced.set(node, { ...replaced.get(node), [part]: [english, text] });
  put(text);
}

const onlyNumbers = (text: string) => (words.language ? withOwnNumbers(text, words.language.locale) : text);

/** A card's name is squeezed if it is long, as `course/pictures.py` squeezes the English. */
function write(node: Text, text: string): void {
  node.data = text;
  const label = node.parentElement;
  if (label?.matches("text[data-width]"))
    if (text.length > 7) label.setAttribute("textLength", label.dataset.width ?? "");
    else label.removeAttribute("textLength");
}

function visit(node: Node): void {
  if (node instanceof Text) {
    const parent = node.parentElement;
    if (parent?.closest(AS_WRITTEN)) return;
    // A lesson's text is translated whole, and a formula has no words but those in it as text.
    const into = parent?.closest(".to-text, math :not(mtext):not(:has(*))") ? onlyNumbers : inOwnWords;
    translate(node, "", node.data, (text) => write(node, text), into);
  } else if (node instanceof Element) {
    label(node);
    for (const child of node.childNodes) visit(child);
  }
}

function label(element: Element): void {
  for (const name of LABELS) {
    const now = element.getAttribute(name);
    if (now) translate(element, name, now, (text) => element.setAttribute(name, text));
  }
}

const watcher = new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    if (type === "attributes") label(target as Element);
    else for (const node of type === "childList" ? addedNodes : [target]) within(node);
  }
  watcher.takeRecords();
});

let roots = "html";

function within(node: Node): void {
  const element = node instanceof Element ? node : node.parentElement;
  if (element?.closest(roots)) visit(node);
  else for (const root of (node as Element).querySelectorAll?.(roots) ?? []) visit(root);
}

/** Numbers are written as in the browser's region, even if its language is another. */
export function localeOf(code: string): string {
  const { region } = new Intl.Locale(navigator.language);
  return (
    navigator.languages.find((each) => each.startsWith(`${code}-`)) ?? (region ? `${code}-${region}` : code)
  );
}

/** With no language, all goes back to English. In a notebook, only our own parts are ours to change. */
export function speak(language: Language | undefined, ours = "html"): void {
  [words.language, roots] = [language, ours];
  watcher.disconnect();
  for (const follower of words.followers) follower();
  within(document.documentElement);
  const all = { subtree: true, childList: true, characterData: true, attributeFilter: LABELS };
  if (language) watcher.observe(document.documentElement, all);
}
