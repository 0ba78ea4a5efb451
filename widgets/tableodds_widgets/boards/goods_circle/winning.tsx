// The win bar, and the ending's account of luck, skill and the moves that cost most.

import type { GoodsCircleProps, Pull } from "../../built/scenes";
import { Button } from "../../core/controls";
import { classes, DataTable, Fold } from "../../core/layout";
import { say } from "../../core/words";
import { SeatMark } from "../../pieces/seat_mark";
import { once } from "../frame/actions";

/** Each colour is what a seat has at least. Two seats pull from the two ends. */
export function WinBar({ scene: { answer, names } }: GoodsCircleProps) {
  const bar = answer?.bar;
  return (
    <div
      class={classes("to-win", bar?.kind, names.length === 2 && "duel")}
      role="group"
      aria-label="Who will win?"
    >
      <p>
        <strong>Who will win?</strong>{" "}
        {bar ? (
          <>
            <span class="to-win-kind">{bar.label}</span> {bar.basis}
          </>
        ) : (
          "Working it out…"
        )}
      </p>
      <div class="to-win-track" aria-hidden="true">
        {names.map((_, seat) => (
          <span class={`seat-${seat}`} style={{ width: `${bar?.shares[seat]?.low ?? 0}%` }} />
        ))}
      </div>
      <div class="to-win-shares">
        {names.map((name, seat) => (
          <span class="to-who-name">
            <SeatMark seat={seat} />
            <span class="to-unseen">{name}: </span>
            <strong>{bar?.shares[seat]?.text ?? "…"}</strong>
          </span>
        ))}
        <small>{bar?.rest}</small>
      </div>
    </div>
  );
}

/** A tug of war. Each arrow pulls towards the player whom it helped. */
function Tug({ pulls, names }: { pulls: Pull[]; names: string[] }) {
  return (
    <div class="to-tug" aria-hidden="true">
      {names.map((name, seat) => (
        <span class="to-who-name">
          <SeatMark seat={seat} /> {say("{name} wins", { name })}
        </span>
      ))}
      <div class="to-tug-rope">
        <small style={{ right: `${pulls[0]?.start}%` }}>start</small>
        {pulls.map(({ name, start, end }) => (
          <p
            class={classes(`seat-${end >= start ? 0 : 1}`, start + end > 100 && "on-the-left")}
            style={{ "--from": `${Math.min(start, end)}%`, "--size": `${Math.abs(end - start)}%` }}
          >
            <i />
            <b>{name}</b>
          </p>
        ))}
      </div>
    </div>
  );
}

export function LuckAndSkill({ scene, send }: GoodsCircleProps) {
  const luck = scene.answer?.luck;
  if (!luck) return <p class="to-luck">{scene.problem || "Weighing luck against skill…"}</p>;
  return (
    <div class="to-luck">
      <div>
        <p>
          <strong>{luck.verdict}</strong>
        </p>
        <Tug pulls={luck.pulls} names={scene.names} />
        <Fold summary="The numbers">
          <DataTable header={luck.header} rows={luck.rows} />
          <p>{luck.about}</p>
        </Fold>
      </div>
      <div>
        <p>
          <strong>
            {luck.costly.length ? "The moves that cost most" : "No move clearly cost anything."}
          </strong>
        </p>
        {luck.costly.map(({ move, seat, text, detail }) => (
          <Button kind="to-turning" onPress={once(() => send({ do: "replay", move: move - 1 }))}>
            <SeatMark seat={seat} />
            <span>
              {text} <small>{detail}</small>
            </span>
          </Button>
        ))}
      </div>
    </div>
  );
}
