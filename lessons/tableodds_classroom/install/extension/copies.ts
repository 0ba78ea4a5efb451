// A fresh copy of a lesson, and copies of what it replaces.

import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Contents } from "@jupyterlab/services";
import { copyName } from "../../../tableodds_lessons/work/web/store";
import { isMissing, type Own } from "./jupyter";

export const nameOf = (panel: NotebookPanel) => panel.context.path.split("/").at(-1) ?? "";

/** Saves a file under the first free name for a copy, and returns that. */
export async function keepCopy(
  contents: Contents.IManager,
  path: string,
  file: Partial<Contents.IModel>,
  why?: string,
): Promise<string> {
  for (let number = 1; ; number++) {
    const copy = copyName(path, number, why);
    const taken = await contents.get(copy, { content: false }).then(
      () => true,
      (error) => (isMissing(error) ? false : Promise.reject(error)),
    );
    if (!taken) return (await contents.save(copy, file)).name;
  }
}

/** Returns the name of the copy that keeps the notebook as it was. */
export async function freshCopy(
  panel: NotebookPanel,
  contents: Contents.IManager,
  own: Own,
): Promise<string> {
  const { context } = panel;
  const reply = await fetch(own(`lessons/${nameOf(panel)}`));
  if (!reply.ok) throw new Error(`The course has no lesson named ${nameOf(panel)}. Nothing was changed.`);
  const original = await reply.json();
  const copy = await keepCopy(contents, context.path, {
    type: "notebook",
    format: "json",
    content: context.model.toJSON(),
  });
  context.model.fromJSON(original);
  await context.save();
  return copy;
}
