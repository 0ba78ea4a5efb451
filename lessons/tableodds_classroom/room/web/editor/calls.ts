// The editor's calls to the room.

import type { Call, Replies } from "../../../built/editor_calls";

export class Refusal extends Error {
  /** Whether the same call may work later. */
  readonly isPassing: boolean;

  constructor(why: string, isPassing: boolean) {
    super(why);
    this.isPassing = isPassing;
  }
}

export const why = (error: unknown) => (error instanceof Error ? error.message : String(error));

export async function call<Name extends Call["do"]>(asked: Call & { do: Name }): Promise<Replies[Name]> {
  const how = { method: "POST", headers: { "X-Tableodds": "editor" }, body: JSON.stringify(asked) };
  const reply = await fetch("editor-call", how).catch(() => null);
  if (reply?.status === 403) throw new Refusal("You are signed out. Open the desk in another tab.", true);
  const said = await reply?.json().catch(() => null);
  if (!said) throw new Refusal("The room cannot be reached. Is it still running?", true);
  if (said.error) throw new Refusal(said.error, Boolean(said.again));
  return said.result;
}
