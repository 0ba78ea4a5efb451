// Text with its formulas typeset. Python has found them, and made their markup.

import { inOwnWords } from "./words";

export type Formulas = Record<string, string>;

const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

const escaped = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A term's link goes round its name in the reader's language, with any ending that it has there. */
function ownTerms(text: string, terms: Formulas): Formulas {
  const found = Object.values(terms).flatMap((link) => {
    const name = inOwnWords(link.match(/<h2>(.*?)<\/h2>/)?.[1] ?? "")
      .split(" ")
      .map(literally);
    const words = text.match(new RegExp(`${name.join("\\p{L}{0,2} ")}\\p{L}{0,2}`, "iu"))?.[0];
    return words ? [[words, link.replace(/>[^<]*/, () => `>${escaped(words)}`)]] : [];
  });
  return Object.fromEntries(found);
}

export function Typeset({
  text,
  formulas,
  terms = {},
}: {
  text: string;
  formulas: Formulas;
  terms?: Formulas;
}) {
  if (!Object.keys({ ...formulas, ...terms }).length) return <>{text}</>;
  const own = inOwnWords(text);
  const markup = { ...formulas, ...(own === text ? terms : ownTerms(own, terms)) };
  const known = Object.keys(markup).sort((a, b) => b.length - a.length);
  const parts = known.length ? own.split(new RegExp(`(${known.map(literally).join("|")})`)) : [own];
  return (
    <>
      {parts.map((part, place) =>
        place % 2 ? (
          <span dangerouslySetInnerHTML={{ __html: markup[part] ?? "" }} />
        ) : (
          <span translate={false}>{part}</span>
        ),
      )}
    </>
  );
}
