// CodeMirror, on one of a widget's boxes.

import { isolateHistory } from "@codemirror/commands";
import { Compartment } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { type Box, inOwnWords } from "tableodds-widgets";
import { keepFromJupyter, keys, limit } from "./code_keys";
import { blame, marks, ownComments } from "./code_marks";
import "./code_editor.css";

interface EditorProps {
  box: Box;
  /** The line to mark, or 0. */
  blamed: number;
  onRun: () => void;
}

const [blaming, commenting] = [new Compartment(), new Compartment()];

function open(parent: Element, help: string, props: { current: EditorProps }): EditorView {
  const { text, longest = Number.POSITIVE_INFINITY } = props.current.box;
  return new EditorView({
    parent,
    doc: text,
    extensions: [
      marks,
      blaming.of([]),
      commenting.of([]),
      keys(() => props.current.onRun()),
      limit(longest),
      // CodeMirror itself turns off a tablet's capitals and corrections.
      EditorView.contentAttributes.of({ "aria-describedby": help, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const { box } = props.current;
        if (docChanged && state.doc.toString() !== box.text) box.write(state.doc.toString());
      }),
    ],
  });
}

/** Shows text that came from Python. One Undo takes it back. */
function show(view: EditorView, text: string): void {
  const { doc, selection } = view.state;
  const insert = view.state.toText(text);
  if (doc.eq(insert)) return;
  view.dispatch({
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor: Math.min(selection.main.head, insert.length) },
    annotations: isolateHistory.of("full"),
  });
}

export function Editor(given: EditorProps) {
  const help = useId();
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const props = useRef(given);
  props.current = given;
  const { box, blamed } = given;
  useLayoutEffect(() => {
    holder.current?.addEventListener("keydown", keepFromJupyter);
    view.current = holder.current && open(holder.current, help, props);
    return () => view.current?.destroy();
  }, [help]);
  useLayoutEffect(() => {
    if (view.current) show(view.current, box.text);
  }, [box.text]);
  useLayoutEffect(() => view.current?.dispatch({ effects: blaming.reconfigure(blame(blamed)) }), [blamed]);
  const label = inOwnWords("Your code"); // which changes with the language
  useLayoutEffect(() => {
    const named = EditorView.contentAttributes.of({ "aria-label": label });
    view.current?.dispatch({ effects: commenting.reconfigure([ownComments(), named]) });
  }, [label]);
  return (
    <>
      {/* The browser's own menu has Paste, and Jupyter's does not. */}
      <div class="to-editor" ref={holder} data-jp-suppress-context-menu />
      <p class="to-small" id={help}>
        Shift+Enter runs it. Tab indents. To leave the editor, press Escape and then Tab.
      </p>
    </>
  );
}
