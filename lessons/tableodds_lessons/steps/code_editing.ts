// What Enter, Tab and Backspace do to Python. No page is in sight, so a unit test can call it.

const INDENT = 4;

/** The text, and the ends of what is selected in it. */
export interface Selected {
  text: string;
  start: number;
  end: number;
}

/** Puts `insert` in the place of a stretch. If it has several lines, they may stay selected. */
export interface Edit {
  from: number;
  to: number;
  insert: string;
  staysSelected?: boolean;
}

function lineStart({ text, start }: Selected): number {
  return text.slice(0, start).lastIndexOf("\n") + 1;
}

export function newLine(at: Selected): Edit {
  const before = at.text.slice(lineStart(at), at.start);
  const opensBlock = /^[^#]*:\s*(#.*)?$/.test(before);
  const indent = (before.match(/^[ \t]*/)?.[0] ?? "") + " ".repeat(opensBlock ? INDENT : 0);
  return { from: at.start, to: at.end, insert: `\n${indent}` };
}

export function indent(at: Selected): Edit {
  const from = lineStart(at);
  if (at.start === at.end) {
    return { from: at.start, to: at.end, insert: " ".repeat(INDENT - ((at.start - from) % INDENT)) };
  }
  const insert = at.text.slice(from, at.end).replace(/^(?=.)/gm, " ".repeat(INDENT));
  return { from, to: at.end, insert, staysSelected: true };
}

export function outdent(at: Selected): Edit {
  const from = lineStart(at);
  const spaces = at.text.slice(from).match(/^ */)?.[0].length ?? 0;
  const to = Math.max(at.end, from + spaces);
  const insert = at.text.slice(from, to).replace(/^ {1,4}/gm, "");
  return { from, to, insert, staysSelected: at.start < at.end };
}

/** Among a line's first spaces, Backspace goes back one level. Elsewhere it is the browser's. */
export function backspace(at: Selected): Edit | null {
  const before = at.text.slice(lineStart(at), at.start);
  if (at.start < at.end || !/^ +$/.test(before)) return null;
  return { from: at.start - (before.length % INDENT || INDENT), to: at.end, insert: "" };
}
