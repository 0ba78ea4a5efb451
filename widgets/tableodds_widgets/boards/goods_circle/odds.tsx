// The live odds, and the review of a finished game. Both are asked for once the board has painted.

import { useEffect, useRef } from "preact/hooks";
import type { GoodsCircleProps, NextCardOdds } from "../../built/scenes";
import { Menu } from "../../core/controls";
import { DataTable, Fold } from "../../core/layout";
import { LuckAndSkill } from "./winning";

const TURNS_AHEAD = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function Odds({ scene, send, odds }: GoodsCircleProps & { odds: NextCardOdds }) {
  const { within, strategy } = odds;
  const rows = odds.chances.map((chance, row) => [row + 1, chance, scene.answer?.hut?.[row] ?? "…"]);
  return (
    <>
      <DataTable header={["Move", "A card now", odds.hut_heading]} rows={rows} />
      <div class="to-row to-small">
        <Menu
          label="Turns ahead"
          options={TURNS_AHEAD}
          value={within}
          onChange={(within) => send({ do: "look_ahead", within, strategy })}
        />
        <Menu
          label="Then play"
          options={odds.strategies}
          value={strategy}
          onChange={(strategy) => send({ do: "look_ahead", within, strategy })}
        />
      </div>
      <p class="to-small">{odds.basis}</p>
      {scene.problem && <p class="to-error">{scene.problem}</p>}
      <Fold summary="Why?">
        {odds.why.map((text) => (
          <p class="to-small">{text}</p>
        ))}
      </Fold>
    </>
  );
}

/** It keeps the last answer while the next is worked out, so that the page does not jump. */
export function ModelGap({ scene }: GoodsCircleProps) {
  const latest = useRef(scene.answer?.gap);
  latest.current = scene.answer?.gap ?? latest.current;
  if (!latest.current || scene.ending) return null;
  const { rows, reasons } = latest.current;
  return (
    <Fold summary="Why are my own odds different?">
      <DataTable
        header={["The hut within five turns", "Exact"]}
        rows={scene.answer ? rows : rows.map(([name]) => [name, "…"])}
      />
      {scene.answer && reasons.map((text) => <p>{text}</p>)}
    </Fold>
  );
}

export function Review(props: GoodsCircleProps) {
  const { scene } = props;
  const review = scene.answer?.review;
  if (!review) return <p class="to-small">{scene.problem || "Looking back over every move…"}</p>;
  return (
    <>
      {scene.names.length === 2 && <LuckAndSkill {...props} />}
      <p>{review.summary}</p>
      <p class="to-small">{review.about}</p>
      <DataTable header={review.header} rows={review.rows} />
    </>
  );
}

export function useSlowAnswer({ scene: { question, slices }, send }: GoodsCircleProps): void {
  useEffect(() => {
    if (question) send({ do: "work_out", question });
  }, [question, slices, send]);
}
