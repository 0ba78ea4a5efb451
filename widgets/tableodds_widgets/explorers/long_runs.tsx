import type { LongRunsProps } from "../built/scenes";
import { Button, Switch } from "../core/controls";
import { Drawing, Problem, Section } from "../core/layout";

export default function LongRuns({ scene, send }: LongRunsProps) {
  return (
    <Section kind="to-long-runs" label="Long runs">
      <div class="to-controls">
        <Button kind="main" onPress={() => send({ do: "more" })}>
          {scene.button}
        </Button>
        <Switch
          label="Show the exact chance"
          value={scene.comparing}
          onChange={(on) => send({ do: "compare", on })}
        />
      </div>
      <Problem />
      <Drawing html={scene.chart} kind="to-chart" />
    </Section>
  );
}
