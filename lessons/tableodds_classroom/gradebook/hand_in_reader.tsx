// The teacher's page: drop the hand-ins, paste the class list, and read the sheet.

import {
  Button,
  Drawing,
  FileDrop,
  inBatches,
  Problem,
  readFile,
  Section,
  TablePreview,
  TextBox,
  useBox,
} from "tableodds-widgets";
import type { HandInReaderProps } from "../built/scenes";

function ClassList({ scene, send }: HandInReaderProps) {
  const box = useBox("class");
  const open = async ([file]: File[]) =>
    file && send({ do: "open_list", file: await readFile(file, scene.most_bytes) });
  if (scene.checked)
    return (
      <p class="to-row">
        {scene.checked}
        <Button onPress={() => send({ do: "check_list", is_checked: false })}>Change the list</Button>
      </p>
    );
  return (
    <>
      {!scene.is_list_a_file && (
        <TextBox box={box} rows={3}>
          Your class list: one name on each line, or a pasted export (optional)
        </TextBox>
      )}
      {scene.preview ? (
        <TablePreview
          scene={scene.preview}
          cancel="Forget the list"
          takesFocus={scene.is_list_a_file}
          onCorrect={(correction) => send({ do: "correct_list", correction })}
          onKeep={() => send({ do: "check_list", is_checked: true })}
          onCancel={() => send({ do: "drop_list" })}
        />
      ) : (
        <FileDrop onFiles={open}>Or drop the list as a CSV or xlsx file:</FileDrop>
      )}
    </>
  );
}

export default function HandInReader(props: HandInReaderProps) {
  const { scene, send } = props;
  const read = async (chosen: File[]) => {
    const all = await Promise.all(chosen.map((file) => readFile(file, scene.most_bytes)));
    let toCome = all.length;
    for (const files of inBatches(all, scene.most_bytes)) {
      toCome -= files.length;
      send({ do: "read", files, to_come: toCome });
    }
  };
  return (
    <Section kind="to-panel" label="Read hand-ins">
      <FileDrop many onFiles={read}>
        Drop the hand-ins here, or a zip of them, or choose them:
      </FileDrop>
      <ClassList {...props} />
      <Problem />
      <p role="status">{scene.summary}</p>
      <div class="to-row">
        {scene.exports.map(({ kind, label }) => (
          <Button kind="main" onPress={() => send({ do: "export", kind })}>
            {`Download: ${label}`}
          </Button>
        ))}
        <Button onPress={() => send({ do: "download" })}>Download: every question (CSV)</Button>
        <Button onPress={() => send({ do: "clear" })}>Forget these files</Button>
      </div>
      <Drawing html={scene.sheet} kind="to-scroll" />
    </Section>
  );
}
