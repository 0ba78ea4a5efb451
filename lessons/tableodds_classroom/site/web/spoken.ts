// Puts fractions, signs and formulas into the words that a voice should say.

import { inOwnWords, say } from "../../../../widgets/tableodds_widgets/core/words";

const SIGN_WORDS: Record<string, string> = {
  "×": "multiplied by",
  "÷": "divided by",
  "−": "minus",
  "+": "plus",
  "=": "equals",
  "≈": "is about",
  "≠": "is not equal to",
  "<": "is less than",
  ">": "is greater than",
  "≤": "is at most",
  "≥": "is at least",
  "±": "plus or minus",
  "∩": "intersection",
  "∪": "union",
  "′": "prime",
  "|": "given that",
  "∣": "given that",
  "²": "squared",
  "³": "cubed",
  "√": "the square root of",
  π: "pi",
  σ: "sigma",
  "→": "leads to",
  "✓": "",
  "✗": "",
};
const PART_WORDS: Record<string, string> = {
  "1/2": "one half",
  "1/3": "one third",
  "2/3": "two thirds",
  "1/4": "one quarter",
  "3/4": "three quarters",
};

const over = (top: string, bottom: string) => inOwnWords(say("{top} over {bottom}", { top, bottom }));

const CHANCE_WORDS: Record<string, string> = {
  "=": "the probability that {left} equals {right}",
  "<": "the probability that {left} is less than {right}",
  ">": "the probability that {left} is greater than {right}",
  "≤": "the probability that {left} is at most {right}",
  "≥": "the probability that {left} is at least {right}",
};

function chanceOf(event: string): string {
  const [, left, sign = "", right] = event.match(/^([^=<>≤≥]+?) ?([=<>≤≥]) ?([^=<>≤≥]+)$/) ?? [];
  const wording = CHANCE_WORDS[sign];
  return inOwnWords(wording ? say(wording, { left, right }) : say("the probability of {event}", { event }));
}

/** The text is in the reader's language already. */
export function spokenText(text: string): string {
  return text
    .replace(/\bP\(([^()]+)\)/g, (_, event) => chanceOf(event.trim()))
    .replace(/\b(\d+|n)!(?= ?[=×÷)]|, and)/g, (_, number) =>
      inOwnWords(say("{number} factorial", { number })),
    )
    .replace(/(\d+|\))\/(\d+|\p{L}\b|(?=[√(]))/gu, (all, top, bottom) =>
      PART_WORDS[all] ? inOwnWords(PART_WORDS[all]) : over(top, bottom),
    )
    .replace(/[^\w\s]/gu, (sign) => (sign in SIGN_WORDS ? ` ${inOwnWords(SIGN_WORDS[sign] ?? "")} ` : sign))
    .replace(/\s+/g, " ")
    .replace(/, ?(?=[.,])/g, "")
    .trim();
}

export interface Formula {
  localName: string;
  textContent: string | null;
  children: Iterable<Formula>;
}

/** Returns MathML as a line of text, for `spokenText` to finish. */
export function formulaText(formula: Formula): string {
  const parts = [...formula.children].map(formulaText);
  const [first = "", second = ""] = parts;
  if (formula.localName === "mfrac")
    return /^\d+$/.test(first + second) ? `${first}/${second}` : over(first, second);
  if (formula.localName === "msqrt") return `√ ${parts.join(" ")},`;
  if (formula.localName === "msup" && second === "′") return first + second;
  if (formula.localName === "msup" && first.endsWith(")"))
    return inOwnWords(say("{base}, all to the power {power},", { base: first, power: second }));
  if (formula.localName === "msup")
    return second === "2"
      ? `${first}²`
      : inOwnWords(say("{base} to the power {power},", { base: first, power: second }));
  if (!parts.length)
    return formula.textContent === "!" ? inOwnWords("factorial") : (formula.textContent ?? "");
  return parts.join(" ").replace(/\bP \( /, "P(");
}
