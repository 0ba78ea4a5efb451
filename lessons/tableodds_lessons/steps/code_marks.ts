// What the editor draws on the code. It only gives classes, which code_editor.css colours.

import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { type EditorState, type Extension, RangeSet, type RangeValue } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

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
