// The teacher's page: drop the hand-ins, paste the class list, and read the sheet.

import {
  Button,
  Drawing,
  FileDrop,
  inBatches,
  Problem,
  readFile,
  Section,
  TextBox,
  useBox,
} from "tableodds-widgets";
import type { HandInReaderProps } from "../built/scenes";

export default function HandInReader({ scene, send }: HandInReaderProps) {
  const classList = useBox("class");
  const read = async (chosen: File[]) => {
    const all = await Promise.all(chosen.map((file) => readFile(file, scene.most_bytes)));
    for (const files of inBatches(all, scene.most_bytes)) send({ do: "read", files });
  };
  return (
    <Section kind="to-panel" label="Read hand-ins">
      <FileDrop many onFiles={read}>
        Drop the hand-ins here, or choose them:
      </FileDrop>
      <TextBox box={classList} rows={3}>
        Your class list, one name on each line (optional)
      </TextBox>
      <Problem />
      <p role="status">{scene.summary}</p>
      <div class="to-row">
        <Button kind="main" onPress={() => send({ do: "download" })}>
          Download the gradebook (CSV)
        </Button>
        <Button onPress={() => send({ do: "clear" })}>Forget these files</Button>
      </div>
      <Drawing html={scene.sheet} kind="to-scroll" />
    </Section>
  );
}
