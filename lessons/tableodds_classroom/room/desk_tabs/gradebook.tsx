// The marks of a class, from live work and hand-in files alike.

import { Drawing, FileDrop, inBatches, readFile } from "tableodds-widgets";
import { download, type TabProps } from "./parts";

export function GradebookTab({ scene, open, send }: TabProps) {
  const add = async (chosen: File[]) => {
    const all = await Promise.all(chosen.map((file) => readFile(file, scene.most_bytes)));
    for (const [place, files] of inBatches(all, scene.most_bytes).entries())
      send({ do: "add_hand_ins", files, is_first: place === 0 });
  };
  return (
    <>
      <div class="to-row">
        {Object.entries(open.marks?.exports ?? {}).map(([kind, label]) => (
          <a class="to-button" download href={download(open, kind)}>
            Download the {label}
          </a>
        ))}
      </div>
      {open.marks ? <Drawing html={open.marks.html} /> : <p role="status">Marking…</p>}
      <FileDrop many onFiles={add}>
        Work from home or from a site? Drop the hand-in files here, or a zip of them:
      </FileDrop>
    </>
  );
}
