// Text with its formulas typeset. Python has found them, and made their markup.

import { inOwnWords } from "./words";

export type Formulas = Record<string, string>;

const literally = (text: string) => text.replace(/[^\w\s]/g, "\\$&");

/** `isOwn` says that the text is in the reader's language already. */
export function Typeset({ text, formulas, isOwn }: { text: string; formulas: Formulas; isOwn?: boolean }) {
  const known = Object.keys(formulas).sort((a, b) => b.length - a.length);
  if (!known.length && !isOwn) return <>{text}</>;
  const own = isOwn ? text : inOwnWords(text);
  const parts = known.length ? own.split(new RegExp(`(${known.map(literally).join("|")})`)) : [own];
  return (
    <>
      {parts.map((part, place) =>
        place % 2 ? (
          <span dangerouslySetInnerHTML={{ __html: formulas[part] ?? "" }} />
        ) : (
          <span translate={false}>{part}</span>
        ),
      )}
    </>
  );
}
