// Run a whole notebook, and keep a student's edits to one that runs by itself.

import type { NotebookActions, NotebookPanel } from "@jupyterlab/notebook";
import type { Bar } from "./bar";

const QUIET_MS = 1000;
const STARTING = "Starting…";

export async function run(panel: NotebookPanel, actions: typeof NotebookActions, bar: Bar): Promise<void> {
  const { content, sessionContext } = panel;
  bar.say(STARTING);
  panel.node.dataset.tableodds = "running";
  await sessionContext.ready;
  // runAll would jump to the end of the page.
  const allRan = await actions.runCells(content, [...content.widgets], sessionContext);
  bar.unsay(STARTING);
  panel.node.dataset.tableodds = allRan ? "ran" : "failed";
  if (!allRan)
    throw new Error(
      "The page stopped before its end. Look for the red box. If you changed some code, Fresh copy undoes that.",
    );
}

// Outputs come back with each start, so only a changed cell is worth saving. A needless save would
// also hide a newer notebook of the lesson behind the browser's own copy.
export function keepEdits(panel: NotebookPanel): void {
  const { context } = panel;
  const { model } = context;
  const sources = () => JSON.stringify(model.sharedModel.cells.map((cell) => cell.source));
  let [saved, isSaving] = [sources(), false];
  const save = async () => {
    const saving = sources();
    try {
      await context.save();
    } finally {
      isSaving = false;
    }
    saved = saving;
    check();
  };
  const check = () => {
    if (panel.isDisposed || !model.dirty) return;
    if (sources() === saved) {
      model.dirty = false;
    } else if (!isSaving) {
      isSaving = true;
      setTimeout(save, QUIET_MS);
    }
  };
  // Jupyter marks the notebook as changed just after it signals the change.
  model.contentChanged.connect(() => setTimeout(check));
  model.stateChanged.connect(() => setTimeout(check));
}
