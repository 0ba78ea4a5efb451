// A saved widget has no kernel behind it, and Jupyter shows an error. Show its text form instead.

import type { CodeCell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { make } from "../../../tableodds_lessons/work/web/make";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const APOLOGY = /^(Error displaying widget|Loading widget)/;

export function showSavedText(panel: NotebookPanel): void {
  for (const cell of panel.content.widgets) {
    if (cell.model.type === "code") watch(cell as CodeCell);
  }
}

function watch(cell: CodeCell): void {
  const { outputs } = cell.model;
  const all = Array.from({ length: outputs.length }, (_, place) => outputs.get(place));
  const saved = new Set(all.filter((output) => output.data[WIDGET]));
  if (!saved.size) return;

  const replace = () => {
    for (const [place, shown] of cell.outputArea.widgets.entries()) {
      const [node, output] = [shown.node.querySelector(".jp-OutputArea-output"), outputs.get(place)];
      if (!node || !saved.has(output) || node.childElementCount || !APOLOGY.test(node.textContent)) continue;
      // If the widget does come to life, Jupyter clears this as it would its own message.
      node.replaceChildren(
        make("pre", { className: "to-saved", textContent: String(output.data["text/plain"]) }),
      );
    }
  };
  const watcher = new MutationObserver(replace);
  watcher.observe(cell.node, { childList: true, subtree: true });
  outputs.changed.connect(() => outputs.length || watcher.disconnect());
  replace();
}
