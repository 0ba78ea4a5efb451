// The marks and the effort of a class, on the work that was set.

import { useState } from "preact/hooks";
import { Button, Drawing, FileDrop, inBatches, once, readFile } from "tableodds-widgets";
import { download, type TabProps } from "./parts";

export function GradebookTab({ scene, open, send }: TabProps) {
  const add = async (chosen: File[]) => {
    const all = await Promise.all(chosen.map((file) => readFile(file, scene.most_bytes)));
    for (const [place, files] of inBatches(all, scene.most_bytes).entries())
      send({ do: "add_hand_ins", files, is_first: place === 0 });
  };
  const [chosen, choose] = useState("");
  const { views = {}, exports = {}, advice = [], unset = [] } = open.marks ?? {};
  const view = chosen in views ? chosen : (Object.keys(views)[0] ?? "");
  return (
    <>
      <div class="to-row" role="group" aria-label="View">
        {Object.keys(views).map((name) => (
          <Button aria-pressed={name === view} onPress={() => choose(name)}>
            {name}
          </Button>
        ))}
      </div>
      {open.marks ? <Drawing html={views[view] ?? ""} /> : <p role="status">Marking…</p>}
      {unset.map(({ link, title, students }) => (
        <p class="to-row">
          <span>
            <b>{title}</b> was not set, so it is not counted. Students with work on it: {students}.
          </span>
          {link && (
            <Button
              aria-label={`Count it: ${title}`}
              onPress={once(() => send({ do: "count_lesson", link }))}
            >
              Count it
            </Button>
          )}
        </p>
      ))}
      <div class="to-row">
        <a class="to-button" href={`report?class=${open.card.id}`} target="report">
          Print a page for each student
        </a>
        {Object.entries(exports).map(([kind, label]) => (
          <a class="to-button" download href={download(open, kind)}>
            Download the {label}
          </a>
        ))}
      </div>
      {advice.map((line) => (
        <p class="to-small">{line}</p>
      ))}
      <FileDrop many onFiles={add}>
        Work from home or from a site? Drop the hand-in files here, or a zip of them:
      </FileDrop>
    </>
  );
}
