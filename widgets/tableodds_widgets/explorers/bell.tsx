import type { BellProps } from "../built/scenes";
import { Button } from "../core/controls";
import { Problem, Section } from "../core/layout";
import { say } from "../core/words";
import { ColumnChart } from "./columns";

export default function Bell({ scene, send }: BellProps) {
  return (
    <Section kind="to-panel to-bell" label="More and more flips">
      <div class="to-row">
        {scene.sizes.map((flips) => (
          <Button
            kind={flips === scene.flips && "main"}
            aria-pressed={flips === scene.flips}
            onPress={() => send({ do: "choose", flips })}
          >
            {say("{flips} flips", { flips })}
          </Button>
        ))}
      </div>
      <Problem />
      <ColumnChart {...scene.chart} />
      <p role="status">{scene.news}</p>
    </Section>
  );
}
