// A tap on a term opens its meaning. Python wrote the entries, and no author's words are in them.

import "./terms.css";

const LINK = "#term-";

/** For a notebook's own text, in which a link cannot hold its entry. */
export const entries = new Map<string, string>();

function show(entry: string, near: Element): void {
  const dialog = Object.assign(document.createElement("dialog"), { className: "to to-meaning" });
  dialog.innerHTML = `${entry}<button type="button" class="to-button main">Close</button>`;
  dialog.ariaLabel = dialog.querySelector("h2")?.textContent ?? "";
  dialog.addEventListener("click", () => getSelection()?.toString() || dialog.close());
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => dialog.remove());
  dialog.dataset.lmSuppressShortcuts = "true";
  near.ownerDocument.body.append(dialog);
  dialog.showModal();
}

function open(event: MouseEvent): void {
  const link = (event.target as Element).closest?.(`a[href*="${LINK}"]`);
  const term = link?.getAttribute("href")?.split(LINK)[1] ?? "";
  const entry = link?.querySelector("template")?.innerHTML ?? entries.get(term);
  if (!link || !entry || event.defaultPrevented) return;
  event.preventDefault();
  event.stopPropagation();
  show(entry, link);
}

addEventListener("click", open, true);
