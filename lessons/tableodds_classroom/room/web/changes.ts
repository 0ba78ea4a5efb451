// What is new in a file of work. That is itself a file of work, which the room merges.

type Data = Record<string, unknown>;

export interface Heading {
  lesson: string;
  id: string;
  clock: number;
}

// A seed may have more digits than a number here can hold, so long ones travel as text.
const TOKENS = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]{14,}/g;
const WRAPPED = /\{"\\u0000":"([^"]+)"\}/g;

const parse = (text: string): Data =>
  JSON.parse(text.replace(TOKENS, (token) => (token[0] === '"' ? token : `{"\\u0000":"${token}"}`)));

function newIn(now: unknown, before: unknown, depth: number): Data {
  const old = (before ?? {}) as Data;
  const changed = Object.entries(now ?? {}).filter(
    ([k, each]) => JSON.stringify(each) !== JSON.stringify(old[k]),
  );
  return Object.fromEntries(
    changed.map(([k, each]) => [k, depth > 1 ? newIn(each, old[k], depth - 1) : each]),
  );
}

export function changesIn(text: string, earlier: string): string {
  const [now, before] = [parse(text), parse(earlier)];
  for (const [name, depth] of Object.entries({ attempts: 1, helps: 1, games: 1, widgets: 2 }))
    now[name] = newIn(now[name], before[name], depth);
  return JSON.stringify(now).replace(WRAPPED, "$1");
}

export function headingOf(text?: string): Heading | undefined {
  try {
    const { format, lesson, id, clock } = JSON.parse(text ?? "");
    return format === "tableodds work" ? { lesson, id, clock } : undefined;
  } catch {
    return undefined; // some other file
  }
}
