// Buttons that add to whichever box of words was last used.

import { useEffect, useState } from "preact/hooks";
import { useEditing } from "./editing";
import { Dialog, FileButton, Press } from "./fields";
import { insertion, type Tool } from "./inserting";
import { addPicture } from "./pictures";

type Tools = [face: string, label: string, tool: Tool][];

const TABLE = "| ¦Colour¦ | How many |\n| --- | --- |\n| red | 3 |\n| blue | 5 |";
const RICH: Tools = [
  ["B", "Bold", { pattern: "**¦words¦**" }],
  ["I", "Italic", { pattern: "*¦words¦*" }],
  ["• List", "List", { pattern: "- ¦item¦", place: "lines" }],
  ["1. List", "Numbered list", { pattern: "1. ¦item¦", place: "lines" }],
  ["Table", "Table", { pattern: TABLE, place: "apart" }],
];
const formula = (pattern: string): Tool => ({ pattern, place: "formula" });
const MATHS: Tools = [
  ["½", "Fraction", formula("\\frac{¦1¦}{2}")],
  ["x²", "Power", formula("{¦x¦}^{2}")],
  ["√", "Square root", formula("\\sqrt{¦x¦}")],
  ["P( )", "Chance of", formula("P(\\text{¦red¦})")],
  ["P( | )", "Chance, given that", formula("P(¦A¦ \\mid B)")],
  ["A′", "Not", formula("¦A¦'")],
  ["∩", "And", formula("¦A¦ \\cap B")],
  ["∪", "Or", formula("¦A¦ \\cup B")],
  ["×", "Times", { pattern: " × " }],
];

function put(box: HTMLTextAreaElement, tool: Tool): void {
  const { value, selectionStart: from, selectionEnd: to } = box;
  const { text, chosen } = insertion(tool, value.slice(0, from), value.slice(from, to), value.slice(to));
  box.setRangeText(text);
  box.dispatchEvent(new Event("input", { bubbles: true }));
  box.focus();
  box.setSelectionRange(from + chosen[0], from + chosen[1]);
}

function Describing({ onDone }: { onDone: (words: string) => void }) {
  const [words, setWords] = useState("");
  const done = (event: Event) => {
    event.preventDefault();
    onDone(words.replace(/[[\]\s]+/g, " ").trim());
  };
  return (
    <Dialog title="Describe the picture" onClose={() => onDone("")}>
      <form onSubmit={done}>
        <label class="to-edit-box wide">
          <span>What does it show? This is read to students who cannot see it.</span>
          <input
            type="text"
            required
            value={words}
            onInput={(event) => setWords(event.currentTarget.value)}
          />
        </label>
        <p class="to-row">
          <button type="submit" class="to-button main">
            Add the picture
          </button>
          <Press onPress={() => onDone("")}>Cancel</Press>
        </p>
      </form>
    </Dialog>
  );
}

export function Toolbar() {
  const editing = useEditing();
  const [used, setUsed] = useState<HTMLTextAreaElement | null>(null);
  const [picture, setPicture] = useState("");
  useEffect(() => {
    const note = ({ target }: Event) => target instanceof HTMLTextAreaElement && setUsed(target);
    addEventListener("focusin", note);
    return () => removeEventListener("focusin", note);
  }, []);
  const first = () => document.querySelector(".to-step-form [data-words=rich]") as HTMLTextAreaElement;
  const box = () => (used?.isConnected ? used : first());
  const isRich = !used?.isConnected || used.dataset.words === "rich";
  const blanks = used?.isConnected ? used.closest<HTMLElement>("[data-blanks]")?.dataset.blanks : "";
  const buttons = (tools: Tools, off = false) =>
    tools.map(([face, label, tool]) => (
      <Press kind="small" label={label} off={off} onPress={() => put(box(), tool)}>
        <span data-face={face} />
      </Press>
    ));
  const take = (file: File) =>
    editing.attempt(async () => setPicture(await addPicture(editing.standing.key, file)));
  const described = (words: string) => {
    setPicture("");
    // Not before the dialog has gone, since nothing behind it can take the focus.
    if (words)
      setTimeout(() => put(isRich ? box() : first(), { pattern: `![${words}](${picture})`, place: "apart" }));
  };
  return (
    <div class="to-toolbar" role="toolbar" aria-label="Add to the words">
      {buttons(RICH, !isRich)}
      <FileButton accept="image/*" onFile={take}>
        Picture
      </FileButton>
      <span class="gap" />
      {buttons(MATHS)}
      {(blanks?.split(" ") ?? []).filter(Boolean).map((name) => (
        <Press
          kind="small blank"
          label={`Put in ${name}`}
          onPress={() => put(box(), { pattern: `[[${name}]]` })}
        >
          {name}
        </Press>
      ))}
      {picture && <Describing onDone={described} />}
    </div>
  );
}
