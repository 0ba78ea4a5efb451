import type { HabitsProps } from "../built/scenes";
import { Button } from "../core/controls";
import { Problem, Section } from "../core/layout";
import "./bluff_habits.css";

export default function Habits({ scene, send }: HabitsProps) {
  return (
    <Section kind="to-panel to-habits" label="Habits to try">
      <p>
        <b>{scene.heading}</b>
      </p>
      {scene.bars.map(({ name, size, text }) => (
        <div class="to-habit">
          <Button kind="main" onPress={() => send({ do: "play", name })}>
            {name}
          </Button>
          <span role="status">
            <i style={{ width: `${75 * size}%` }} /> {text}
          </span>
        </div>
      ))}
      <Problem />
    </Section>
  );
}
