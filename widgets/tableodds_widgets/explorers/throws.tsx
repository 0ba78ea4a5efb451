// Something to throw by hand, beside a count of each result.

import type { ThrowsProps } from "../built/scenes";
import { Button } from "../core/controls";
import { Problem, Section } from "../core/layout";
import { say } from "../core/words";
import { Thrown } from "../pieces/luck";
import "./throws.css";

export default function Throws({ scene, send }: ThrowsProps) {
  const most = Math.max(5, ...scene.counts.map(([, count]) => Number(count)));
  return (
    <Section kind="to-by-hand" label="Try it by hand">
      {scene.question && <p>{scene.question}</p>}
      <Problem />
      <div class="to-by-hand-both">
        <div class="to-by-hand-table">
          <div class="to-throws" key={scene.total}>
            {scene.throws.map((thrown) => (
              <Thrown thrown={thrown} kind={scene.news && "new"} />
            ))}
          </div>
          <Button kind="main" onPress={() => send({ do: "throw" })}>
            {scene.button}
          </Button>
        </div>
        <div>
          <p role="status">
            <b>{say("Tries: {total}.", { total: scene.total })}</b> {scene.news}
          </p>
          <table>
            {scene.counts.map(([result, count]) => (
              <tr>
                <th scope="row">{result}</th>
                <td>
                  <i style={{ width: `${(140 * Number(count)) / most}px` }} /> {count}
                </td>
              </tr>
            ))}
          </table>
          <Button onPress={() => send({ do: "clear" })}>Start again</Button>
        </div>
      </div>
    </Section>
  );
}
