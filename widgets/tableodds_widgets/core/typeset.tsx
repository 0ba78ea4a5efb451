// Text with its formulas typeset. Python has found them, and made their markup.

export type Formulas = Record<string, string>;

const literally = (text: string) => text.replace(/[^\w\s]/g, "\\$&");

export function Typeset({ text, formulas }: { text: string; formulas: Formulas }) {
  const known = Object.keys(formulas).sort((a, b) => b.length - a.length);
  const parts = known.length ? text.split(new RegExp(`(${known.map(literally).join("|")})`)) : [text];
  return (
    <>
      {parts.map((part, place) =>
        place % 2 ? <span dangerouslySetInnerHTML={{ __html: formulas[part] ?? "" }} /> : part,
      )}
    </>
  );
}
