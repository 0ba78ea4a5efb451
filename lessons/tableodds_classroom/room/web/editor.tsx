// The page on which a teacher writes or changes a lesson.

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readFile } from "../../../../widgets/tableodds_widgets/core/files";
import type { Opened } from "../../built/editor_calls";
import { call, why } from "./editor/calls";
import { Editing, Open, useEditing } from "./editor/editing";
import { FileButton, Line, Press } from "./editor/fields";
import { Preview } from "./editor/preview";
import { More, Publishing } from "./editor/publishing";
import { StepForm } from "./editor/step_form";
import { Steps } from "./editor/steps";
import "../../site/web/page.css";
import "./editor/editor.css";

const LARGEST_FILE = 8 << 20;
const main = document.querySelector("main") as HTMLElement;

function useKeys(editing: Editing): void {
  useEffect(() => {
    const page = new AbortController();
    const undo = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const isElsewhere = (event.target as Element).closest("dialog, .to-student-view");
      if (!(event.ctrlKey || event.metaKey) || !"zy".includes(key) || isElsewhere) return;
      event.preventDefault();
      editing.undo(key === "z" && !event.shiftKey);
    };
    // The last words typed are still on their way when a link is pressed.
    const leave = (event: MouseEvent) => {
      const link = (event.target as Element).closest<HTMLAnchorElement>(".to-bar a");
      if (!link || editing.isSaved) return;
      event.preventDefault();
      editing.attempt(async () => location.assign(link.href));
    };
    addEventListener("keydown", undo, page);
    addEventListener("click", leave, page);
    // They go while the browser asks, whatever the answer.
    const hold = (event: Event) => {
      editing.save().catch(() => {});
      event.preventDefault();
    };
    addEventListener("beforeunload", (event) => editing.isSaved || hold(event), page);
    return () => page.abort();
  }, []);
}

function Editor() {
  const editing = useEditing();
  const [dialog, open] = useState("");
  const { link, is_changed } = editing.standing;
  const state = !link ? "Not published" : is_changed ? "Students have the earlier one" : "Published";
  useKeys(editing);
  return (
    <div class="to to-editing">
      <header class="to-editing-top">
        <h1 class="to-unseen">Edit a lesson</h1>
        <Line
          of={editing.draft}
          name="title"
          label="The lesson's title"
          unlabelled
          longest={80}
          hint="Give the lesson a title"
        />
        <span class="to-aside" data-saved={editing.isSaved}>
          {editing.isSaved ? `Saved. ${state}.` : editing.unsaved ? "Not saved." : "Saving…"}
        </span>
        <Press off={!editing.history.can(true)} onPress={() => editing.undo(true)}>
          Undo
        </Press>
        <Press off={!editing.history.can(false)} onPress={() => editing.undo(false)}>
          Redo
        </Press>
        <Press onPress={() => open("more")}>More…</Press>
        <Press kind="main" onPress={() => open("publish")}>
          Publish
        </Press>
        <p class="to-error" role="alert">
          {editing.unsaved || editing.problem || null}
        </p>
        <p class="to-told" role="status">
          {editing.news || null}
          {editing.news && link && !is_changed && [" ", <a href="./">Go to the desk</a>]}
        </p>
      </header>
      <Steps />
      <StepForm />
      <Preview />
      {dialog === "publish" && <Publishing onClose={() => open("")} />}
      {dialog === "more" && <More onClose={() => open("")} />}
    </div>
  );
}

function Opening({ doing, problem }: { doing: string; problem?: string }) {
  const load = (file: File) =>
    begin(readFile(file, LARGEST_FILE).then((upload) => call({ do: "load", file: upload })));
  return (
    <div class="to to-opening">
      <h1>{doing || (asked.has("open") ? "Open a lesson file" : "The lesson did not open")}</h1>
      <p class="to-error" role="alert">
        {problem}
      </p>
      {!doing && asked.has("open") && (
        <>
          <p>
            Choose a file that the editor's “Download the lesson” made. No student sees it until you publish
            it.
          </p>
          <FileButton accept=".json" onFile={load}>
            Choose the file
          </FileButton>
        </>
      )}
    </div>
  );
}

async function begin(opening: Promise<Opened>): Promise<void> {
  render(<Opening doing="Opening the lesson…" />, main);
  try {
    const draw = () =>
      render(
        <Open.Provider value={editing}>
          <Editor />
        </Open.Provider>,
        main,
      );
    const editing: Editing = new Editing(await opening, draw);
    history.replaceState(null, "", `?lesson=${editing.standing.key}`);
    draw();
    if (!editing.draft.title) main.querySelector("input")?.focus();
  } catch (error) {
    render(<Opening doing="" problem={why(error)} />, main);
  }
}

const asked = new URLSearchParams(location.search);
const [key, source] = [asked.get("lesson"), asked.get("copy")];
if (key) begin(call({ do: "open", key }));
else if (source) begin(call({ do: "copy", source }));
else if (asked.has("open")) render(<Opening doing="" />, main);
else begin(call({ do: "new" }));
