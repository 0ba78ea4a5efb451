// Says English again in the reader's language. It knows no page, so a unit test can drive it.
// Views and Python write English. `tableodds/words.py` tells how that is kept translatable.

/** For each sentence, its wording under "", and what stands in each of its blanks. */
export type Said = Record<string, Record<string, string>>;

export interface Language {
  /** With the reader's region, if that is known. It decides how numbers are written. */
  locale: string;
  /** Which plural form each number below 200 takes. Larger ones go by their last two digits. */
  plurals: number[];
  genders: Record<string, number>;
  words: Record<string, string | string[]>;
}

type Blank = string | number | null | undefined;

const MOST_SAID = 20_000;
const BLANK = /\{(\w+)(?::([^{}]*))?\}/g;
// Code and formulas keep their own way of writing numbers.
const NUMBER = /`[^`]*`|\$[^$]*\$|(?<![\w.,])(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d+\.\d+)(?![.,]?\d)/g;

// Each script of a page has its own copy of this module, and they share one state.
const everywhere = globalThis as { tableoddsWords?: typeof fresh };
const fresh = {
  language: undefined as Language | undefined,
  said: new Map<string, Record<string, string>>(),
  /** By language, the words that have come with what they are for, as set work's do. */
  sent: {} as Record<string, Language["words"]>,
  /** Each is called when the language changes. */
  followers: new Set<() => void>(),
};
everywhere.tableoddsWords ??= fresh;
export const words = everywhere.tableoddsWords;

export function hear(said: Said = {}, sent: typeof fresh.sent = {}): void {
  for (const [code, more] of Object.entries(sent)) words.sent[code] = { ...words.sent[code], ...more };
  for (const [english, made] of Object.entries(said)) {
    words.said.delete(english);
    words.said.set(english, made);
  }
  for (const oldest of words.said.keys())
    if (words.said.size <= MOST_SAID || !words.said.delete(oldest)) break;
}

/** Returns an English sentence with its named blanks filled in, and remembers how it was made. */
export function say(wording: string, blanks: Record<string, Blank>): string {
  const made = Object.fromEntries(Object.entries(blanks).map(([name, each]) => [name, String(each ?? "")]));
  const english = wording.replace(BLANK, (_, name) => made[name] ?? "");
  if (!Object.values(made).includes(english)) hear({ [english]: { "": wording, ...made } });
  return english;
}

export const joined = (between: string, parts: Blank[]) =>
  say(parts.map((_, place) => `{${place}}`).join(between), Object.fromEntries(parts.entries()));

const own = <Value>(table: Record<string, Value>, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** A choice such as {good:un|una} goes by the number that a blank starts with, or else by its gender. */
function formOf(language: Language, english = ""): number {
  const count = english.match(/^[−-]?[\d,]*\d([./]\d+)?/);
  if (!count) return own(language.genders, english.toLowerCase().replace(/^(an?|the) /, "")) ?? 0;
  const whole = count[1] ? 2 : Number(count[0].replace(/\D/g, ""));
  return language.plurals[whole < 200 ? whole : 100 + (whole % 100)] ?? 0;
}

const entry = ({ words: listed, locale }: Language, text: string) =>
  own(words.sent[locale.split("-")[0] ?? ""] ?? {}, text) ?? own(listed, text);

function lookedUp(language: Language, text: string): string | undefined {
  const found = entry(language, text);
  if (found !== undefined) return typeof found === "string" ? found : found[0];
  const small = text.charAt(0).toLowerCase() + text.slice(1);
  const name = small === text ? undefined : lookedUp(language, small);
  return name && name.charAt(0).toUpperCase() + name.slice(1);
}

/** A stored name that began as one of ours, such as "Die 2" or "Homework 3: Two moves". */
function ownName(language: Language, text: string): string | undefined {
  const [, first = "", number = "", rest] = text.match(/^(\p{Lu}[\p{L} ]*?)( \d+)?(?:: (.+))?$/u) ?? [];
  const name = lookedUp(language, first);
  return name && name + number + (rest ? `: ${lookedUp(language, rest) ?? rest}` : "");
}

const isCode = (text: string, at: number) => text.slice(0, at).split("`").length % 2 === 0;

function reworded(language: Language, english: string): string {
  const made = words.said.get(english);
  if (!made) {
    const text = english.trim();
    if (text !== english) return text ? english.replace(text, () => reworded(language, text)) : english;
    return lookedUp(language, text) ?? ownName(language, text) ?? english;
  }
  const wording = made[""] ?? "";
  const found = entry(language, wording);
  if (found === undefined && /\p{L}{2}|^[Aa] |'s/u.test(wording.replace(BLANK, "")))
    return lookedUp(language, english) ?? english;
  const chosen = typeof found === "object" ? found[formOf(language, made.count)] : found;
  const filled = (chosen ?? wording).replace(
    BLANK,
    (blank, name: string, forms: string | undefined, at: number, whole: string) =>
      !Object.hasOwn(made, name)
        ? blank
        : forms === undefined
          ? isCode(whole, at)
            ? (made[name] ?? "")
            : reworded(language, made[name] ?? "")
          : (forms.split("|")[formOf(language, made[name])] ?? ""),
  );
  const text = english === english.trim() ? filled.trim() : filled;
  if ("_small" in made && /^\p{Ll}/u.test(english)) return text.charAt(0).toLowerCase() + text.slice(1);
  return /^\p{Lu}/u.test(english) ? text.replace(/(?<=^[¿¡]?)\p{Ll}/u, (first) => first.toUpperCase()) : text;
}

export function withOwnNumbers(text: string, locale: string): string {
  const parts = new Intl.NumberFormat(locale).formatToParts(123456.7);
  const mark = (type: string) => parts.find((each) => each.type === type)?.value ?? "";
  const marks: Record<string, string> = { ",": mark("group"), ".": mark("decimal") };
  return text.replace(NUMBER, (found) =>
    /^\d/.test(found) ? found.replace(/[.,]/g, (each) => marks[each] ?? each) : found,
  );
}

/** Returns a text in the reader's language. What the catalogue lacks stays in English. */
export function inOwnWords(english: string): string {
  const { language } = words;
  if (!language) return english;
  const text = reworded(language, english);
  return /\d[.,]\d/.test(text) ? withOwnNumbers(text, language.locale) : text;
}

/** A browser's own dialog is no part of the page, so nothing else would translate it. */
export const isSure = (question: string) => confirm(inOwnWords(question));
