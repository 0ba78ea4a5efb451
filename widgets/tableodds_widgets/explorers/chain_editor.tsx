// Change the chosen arrow, or add a state.

import { useEffect, useRef, useState } from "preact/hooks";
import type { ChainArrow, ChainProps } from "../built/scenes";
import { Button, TextBox, useBox } from "../core/controls";
import { classes } from "../core/layout";
import { useConnection } from "../core/mount";
import { say } from "../core/words";
import { tint } from "../pieces/diagram";
import { StateName } from "../pieces/matrix";

function submit(act: () => void) {
  return (event: Event) => {
    event.preventDefault();
    act();
  };
}

/** It follows a drag, but sends only when Python is free, so that nothing queues up. */
function ChanceSlider({ arrow, change }: { arrow: ChainArrow; change: (chance: string) => void }) {
  const { link, redraw } = useConnection();
  const drag = useRef<{ percent: number; isSent: boolean } | null>(null);
  if (drag.current?.isSent && !link.busy) drag.current = null;
  useEffect(() => {
    if (!drag.current || drag.current.isSent || link.busy) return;
    drag.current.isSent = true;
    change(`${drag.current.percent}/100`);
  });
  return (
    <input
      type="range"
      aria-label="Chance"
      aria-valuetext={arrow.text}
      step={5}
      value={drag.current?.percent ?? arrow.chance * 100}
      onInput={(event) => {
        drag.current = { percent: event.currentTarget.valueAsNumber, isSent: false };
        redraw();
      }}
    />
  );
}

export function ArrowEditor({ scene, send, arrow }: ChainProps & { arrow: ChainArrow }) {
  const { source, target } = arrow;
  const [typed, setTyped] = useState<string | null>(null);
  const change = (chance: string) => {
    setTyped(null);
    send({ do: "change", source, target, chance });
  };
  // The box may show a rounded chance, which must not replace the exact one unless it is typed.
  const finish = () => typed !== null && change(typed);
  return (
    <form class="to-bench-card chosen" aria-label="Change the arrow" onSubmit={submit(finish)}>
      <div class="to-row">
        <span>
          <StateName name={scene.names[source]} colour={source} /> →{" "}
          <StateName name={scene.names[target]} colour={target} />
        </span>
        <input
          type="text"
          aria-label="Chance, such as 1/4 or 25%"
          size={5}
          maxLength={20}
          autocomplete="off"
          value={typed ?? arrow.text}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={finish}
        />
        <ChanceSlider arrow={arrow} change={change} />
        <Button onPress={() => send({ do: "close" })}>Done</Button>
      </div>
      <div class="to-chain-row" role="img" aria-label={arrow.total}>
        {arrow.row.map((chance, to) => (
          <span class={classes(tint(to), to === target && "chosen")} style={{ width: `${chance * 100}%` }}>
            {chance >= 0.15 && scene.matrix[source]?.[to]}
          </span>
        ))}
      </div>
      <p class="to-small">
        {say("A row adds up to 1. {rule} A change restarts the walk.", { rule: arrow.rule })}
      </p>
    </form>
  );
}

export function StateAdder({ scene, send }: ChainProps) {
  const box = useBox("name");
  const add = () => send({ do: "add", name: box.text });
  return (
    <form class="to-bench-card" aria-label="Change the chain" onSubmit={submit(add)}>
      <strong>Change the chain</strong>
      <p class="to-small">Choose an arrow, or a number in the matrix. Choose a 0 to make a new arrow.</p>
      <div class="to-row">
        {scene.can_add && (
          <>
            <TextBox box={box} size={9} placeholder="Name">
              <span class="to-unseen">Name of a new state</span>
            </TextBox>
            <Button onPress={add}>Add a state</Button>
          </>
        )}
        <Button off={!scene.is_changed} onPress={() => send({ do: "clear" })}>
          Undo all
        </Button>
      </div>
    </form>
  );
}
