// The switch of language at the top of a student's page, and the choice that a page starts with.

import { localeOf, speak } from "../../../../widgets/tableodds_widgets/core/translating";
import { hear, type Language, type Said, words } from "../../../../widgets/tableodds_widgets/core/words";
import { offerReading } from "./reading";

const ENGLISH = "en";
// The desk and the projector are on one computer, and each keeps its own choice.
const KEPT_AS = `tableodds language${location.pathname.match(/\/teach\/\w*$/)?.[0] ?? ""}`;

interface Part extends Partial<Language> {
  /** The markup of each text of a lesson, by its `data-words`. */
  texts?: Record<string, string>;
}

const menu = document.querySelector(".to-language") as HTMLSelectElement;
const told: { parts: string[]; said: Said; ours: string } = JSON.parse(menu.dataset.told ?? "");
const codes = [...menu.options].map(({ value }) => value);
const texts = [...document.querySelectorAll<HTMLElement>("[data-words]")].map((it) => ({
  it,
  english: it.innerHTML,
}));

let shown = ENGLISH;

function kept(code?: string): string | null {
  try {
    if (code) localStorage.setItem(KEPT_AS, code);
    return localStorage.getItem(KEPT_AS);
  } catch {
    return null; // a browser that stores nothing asks again on each page
  }
}

async function fetched(address: string): Promise<Part> {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(address);
  return reply.json();
}

function putInOrder(list: Element): void {
  const name = (entry: Element) => entry.firstElementChild?.textContent ?? "";
  list.append(...[...list.children].sort((a, b) => name(a).localeCompare(name(b), shown)));
}

async function choose(code: string): Promise<void> {
  menu.value = code;
  const addresses = code === ENGLISH ? [] : told.parts.map((each) => each.replace("LANGUAGE", code));
  const parts = await Promise.all(addresses.map(fetched)).catch(() => null);
  if (menu.value !== code) return; // another has been chosen meanwhile
  if (!parts) return choose(shown);
  const all = (name: "words" | "texts") => Object.assign({}, ...parts.map((part) => part[name]));
  const own = all("texts");
  if (parts.length || words.language)
    for (const { it, english } of texts) it.innerHTML = own[it.dataset.words ?? ""] ?? english;
  shown = code;
  if (told.ours === "html") document.documentElement.lang = code;
  speak(parts[0] && ({ ...parts[0], locale: localeOf(code), words: all("words") } as Language), told.ours);
  document.querySelectorAll(".to-glossary").forEach(putInOrder);
}

/** A link comes first, then the student's own choice, their teacher's, and their browser's. */
function start(teachers?: string): void {
  const linked = new URLSearchParams(location.search).get("lang");
  const wishes = [kept(), teachers, ...navigator.languages.map((each) => each.split("-")[0])];
  const code = [linked, ...wishes].find((each) => each && codes.includes(each)) ?? ENGLISH;
  if (code === linked) kept(code);
  if (code !== menu.value || code !== shown) choose(code);
}

menu.addEventListener("change", () => {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  kept(menu.value);
  choose(menu.value);
});
// A room's page hears of the class's language once it has signed in.
addEventListener("tableodds-language", (event) => start((event as CustomEvent<string>).detail));
hear(told.said);
start();
if (told.ours === "html") offerReading(menu);
