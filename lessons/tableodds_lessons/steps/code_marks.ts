// What the editor draws on the code. It only gives classes, which code_editor.css colours.

import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { type EditorState, type Extension, RangeSet, type RangeValue } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { inOwnWords } from "tableodds-widgets";

const CLASSES = tagHighlighter([
  { tag: tags.keyword, class: "to-py-keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "to-py-value" },
  { tag: tags.string, class: "to-py-text" },
  { tag: tags.comment, class: "to-py-comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "to-py-defined" },
]);

export const marks: Extension = [
  pythonLanguage,
  syntaxHighlighting(CLASSES),
  bracketMatching(),
  lineNumbers(),
];

class OwnComment extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  eq = ({ text }: OwnComment) => text === this.text;
  toDOM = () =>
    Object.assign(document.createElement("span"), { className: "to-py-comment", textContent: this.text });
  ignoreEvent = () => false;
}

/** A task's comments say what to do, so they show in the reader's language. The code stays as it is. */
export function ownComments(): Extension {
  const shown = ({ doc }: EditorState) =>
    Decoration.set(
      [...doc.toString().matchAll(/# .*/g)].flatMap(({ 0: english, index }) => {
        const widget = new OwnComment(inOwnWords(english));
        const isOurs = widget.text.replace(/\P{L}/gu, "") !== english.replace(/\P{L}/gu, "");
        return isOurs ? Decoration.replace({ widget }).range(index, index + english.length) : [];
      }),
    );
  return [
    EditorView.decorations.compute(["doc"], shown),
    EditorView.atomicRanges.of(({ state }) => shown(state)),
  ];
}

class BlamedNumber extends GutterMarker {
  elementClass = "blamed";
}

/** Marks a line, counted from 1, if the code has such a line. */
export function blame(line: number): Extension {
  const at =
    <Mark extends RangeValue>(mark: Mark) =>
    ({ doc }: EditorState) =>
      RangeSet.of(line >= 1 && line <= doc.lines ? [mark.range(doc.line(line).from)] : []);
  return [
    gutterLineClass.compute(["doc"], at(new BlamedNumber())),
    EditorView.decorations.compute(["doc"], at(Decoration.line({ class: "to-blamed-line" }))),
  ];
}
