import type { SamplerProps } from "../built/scenes";
import { Button, Switch } from "../core/controls";
import { Drawing, Problem, Section } from "../core/layout";

export default function Sampler({ scene, send }: SamplerProps) {
  return (
    <Section kind="to-sampler" label="Simulation">
      <div class="to-controls">
        {scene.buttons.map((label, button) => (
          <Button kind="main" onPress={() => send({ do: "more", button })}>
            {label}
          </Button>
        ))}
        <Button onPress={() => send({ do: "clear" })}>Start again</Button>
        {scene.comparing != null && (
          <Switch
            label="Show the exact chances"
            value={scene.comparing}
            onChange={(on) => send({ do: "compare", on })}
          />
        )}
      </div>
      <Problem />
      <Drawing html={scene.chart} kind="to-chart" />
    </Section>
  );
}
