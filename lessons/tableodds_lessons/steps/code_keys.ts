// What the keys do in the editor, and how much it takes.

import { history, historyKeymap, indentWithTab, standardKeymap } from "@codemirror/commands";
import { indentOnInput, indentUnit } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/** CodeMirror's own Escape lets Tab out for two seconds, which is too short for some. */
function letTabOut(view: EditorView): boolean {
  view.setTabFocusMode(Number.POSITIVE_INFINITY);
  return true;
}

export function keys(run: () => void): Extension {
  return [
    EditorView.domEventHandlers({
      keydown(event) {
        const runs = event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey);
        if (runs && !event.repeat) run();
        return runs;
      },
      blur: (_, view) => view.setTabFocusMode(false),
    }),
    keymap.of([{ key: "Escape", run: letTabOut }, indentWithTab, ...standardKeymap, ...historyKeymap]),
    history(),
    indentUnit.of("    "),
    indentOnInput(),
  ];
}

/** JupyterLab would take this editor for a cell's, and undo or delete there. It may still save. */
export function keepFromJupyter(event: KeyboardEvent): void {
  if (!((event.ctrlKey || event.metaKey) && event.key === "s")) event.stopPropagation();
}

/** As in a text box, what goes over the limit is cut from the new text, and never from the old. */
export function limit(longest: number): Extension {
  return EditorState.transactionFilter.of((change) => {
    const excess = change.newDoc.length - Math.max(longest, change.startState.doc.length);
    if (excess <= 0) return change;
    let [start, end] = [0, 0];
    change.changes.iterChangedRanges((_from, _to, from, to) => {
      [start, end] = [from, to];
    });
    if (end - start < excess) return [];
    return [change, { changes: { from: end - excess, to: end }, sequential: true }];
  });
}
