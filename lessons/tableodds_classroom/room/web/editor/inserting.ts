// What a toolbar's button does to a text. It knows no page, so a unit test can drive it.

export interface Tool {
  /** What is chosen, or else the words between the bars, goes between them. */
  pattern: string;
  place?: "formula" | "lines" | "apart";
}

export interface Insertion {
  text: string;
  chosen: [number, number]; // within that text, to be typed over
}

/** A price opens no formula, since its digits go on in words or end the text. */
const isInAFormula = (before: string, after: string) =>
  /(^|[^\\$\d])\$\$?(?!\d[\d.,]*[ .,?]+[a-z]{2}|[ $])[^$\n]*$/i.test(
    before.replace(/\$[^$\s][^$\n]*[^$\s]\$|\$[^$\s]\$/g, ""),
  ) && /^[^$\n]*\$/.test(after);

export function insertion(
  { pattern, place }: Tool,
  before: string,
  chosen: string,
  after: string,
): Insertion {
  let [opening = "", words = "", closing = ""] = pattern.split("¦");
  const [, lead = "", own = "", trail = ""] = /^(\s*)(.*?)(\s*)$/s.exec(chosen) ?? [];
  if (place === "formula" && !isInAFormula(before, after))
    [opening, closing] = [`$${opening}`, `${closing}$`];
  if (words && own) words = place === "lines" ? own.split(/\n+/).join(`\n${opening}`) : own;
  if (place === "lines" || place === "apart") {
    opening = (before.trim() ? "\n\n".slice(/\n*$/.exec(before)?.[0].length) : "") + opening;
    closing += after.trim() ? "\n\n".slice(/^\n*/.exec(after)?.[0].length) : "";
  }
  const start = lead.length + opening.length;
  const text = lead + opening + words + closing + trail;
  return { text, chosen: words ? [start, start + words.length] : [text.length, text.length] };
}
