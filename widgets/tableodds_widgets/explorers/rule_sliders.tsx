import type { RuleSlidersProps } from "../built/scenes";
import { Button, Menu, Slider } from "../core/controls";
import { classes, Drawing, Problem, Section } from "../core/layout";

export default function RuleSliders({ scene, send }: RuleSlidersProps) {
  const play = (strategy: string) => send({ do: "play", strategy });
  return (
    <Section kind="to-rule-sliders" label={scene.title}>
      <div class="to-controls">
        {scene.sliders.map(({ rule, ...slider }) => (
          <Slider key={rule} {...slider} onChange={(value) => send({ do: "slide", rule, value })} />
        ))}
        {scene.strategies.length > 0 && (
          <>
            <Menu label="Both play" options={scene.strategies} value={scene.strategy} onChange={play} />
            <Button kind="main" onPress={() => play(scene.strategy)}>
              Play new games
            </Button>
          </>
        )}
      </div>
      <Problem otherwise={scene.problem} />
      <Drawing html={scene.result} kind={classes("to-chart", scene.problem && "to-stale")} />
    </Section>
  );
}
