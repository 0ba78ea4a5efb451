// Choosing a table, waiting at one, and the heading over its board.

import { useState } from "preact/hooks";
import { Art, Button, classes, once, Problem, SeatMark, Section, say } from "tableodds-widgets";
import type { GameCard, LobbyProps, OwnTable, SeatLine, TableCard } from "../../built/scenes";
import "./lobby.css";

type OwnProps = Pick<LobbyProps, "send"> & { own: OwnTable };

const NOTES: Partial<Record<SeatLine["state"], string>> = {
  away: "away",
  idle: "not moving",
  "stand-in": "a computer stands in",
  left: "has left",
};

function Seats({ table, own }: { table: TableCard; own?: number }) {
  return (
    <ol class="to-hall-seats" aria-label="Seats">
      {table.seats.map(({ name, state }, seat) => (
        <li class={classes(state, seat === own && "own")}>
          <SeatMark seat={seat} />
          <span class="to-hall-name">
            {name || (state === "free" ? "Free seat" : say("Computer {number}", { number: seat + 1 }))}
          </span>
          {(seat === own || NOTES[state]) && <small>{seat === own ? "you" : NOTES[state]}</small>}
        </li>
      ))}
    </ol>
  );
}

function Friends({ scene: { tables }, send }: LobbyProps) {
  return (
    <div>
      <h2>Sit with friends</h2>
      {!tables.length && <p class="to-hall-empty">No table has a free seat yet. Open one!</p>}
      {tables.map((table) => {
        const verb = table.stage === "waiting" ? "Sit here" : "Sit down again";
        return (
          <div class="to-hall-table" key={table.id}>
            <Art name={table.art} />
            <p>
              <strong>{say("Table {number}", { number: table.number })}</strong> {table.title}
            </p>
            <Button
              kind="main"
              aria-label={say("{verb}: table {number}", { verb, number: table.number })}
              onPress={once(() => send({ do: "sit", table: table.id }))}
            >
              {verb}
            </Button>
            <Seats table={table} />
          </div>
        );
      })}
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  onPick: (value: Value) => void;
}

function Choice<Value extends string | number>({ label, options, value, onPick }: ChoiceProps<Value>) {
  return (
    <div class="to-hall-pick" role="group" aria-label={label}>
      <span class="to-heading">{label}</span>
      <div class="to-row">
        {options.map((option) => (
          <Button aria-pressed={option === value} onPress={() => onPick(option)}>
            {option}
          </Button>
        ))}
      </div>
    </div>
  );
}

function NewTable({ scene: { games }, send }: LobbyProps) {
  const [chosen, choose] = useState({ game: games[0]?.game ?? "", variant: "" });
  const [wantedSeats, setSeats] = useState(0);
  const [wantedLevel, setLevel] = useState<GameCard["levels"][number]>("easy");
  const { variants = {}, counts = [], levels = [] } = games.find((each) => each.game === chosen.game) ?? {};
  const seats = counts.includes(wantedSeats) ? wantedSeats : (counts[0] ?? 0);
  const level = levels.includes(wantedLevel) ? wantedLevel : "easy";
  const [game, variant] = [chosen.game, chosen.variant || (Object.keys(variants)[0] ?? "")];
  return (
    <div>
      <h2>Open a table</h2>
      <div class="to-hall-games" role="group" aria-label="Game">
        {games.map((each) => (
          <Button aria-pressed={each.game === game} onPress={() => choose({ game: each.game, variant: "" })}>
            <Art name={each.art} />
            <strong>{each.title}</strong>
            <small>{each.about}</small>
          </Button>
        ))}
      </div>
      <Choice
        label="Rules"
        options={Object.keys(variants)}
        value={variant}
        onPick={(variant) => choose({ game, variant })}
      />
      <p class="to-small" aria-live="polite">
        {variants[variant]}
      </p>
      <div class="to-hall-picks">
        <Choice label="Seats" options={counts} value={seats} onPick={setSeats} />
        <Choice label="Computer players" options={levels} value={level} onPick={setLevel} />
      </div>
      <Button
        kind="main"
        data-home
        onPress={once(() => send({ do: "open_table", game, variant, seats, level }))}
      >
        Open the table
      </Button>
    </div>
  );
}

function Waiting({ own: { table, seat }, send }: OwnProps) {
  const free = table.seats.filter(({ state }) => state === "free").length;
  const computers = free > 1 ? "computers take the free seats" : "a computer takes the free seat";
  return (
    <div class="to-hall-waiting">
      <Art name={table.art} />
      <h2>{say("Table {number}: {title}", { number: table.number, title: table.title })}</h2>
      <Seats table={table} own={seat} />
      <p role="status">
        {free
          ? say("Tell your friends to sit at table {number}. If you start now, {computers}.", {
              number: table.number,
              computers,
            })
          : "Every seat is taken. Any of you can start."}
      </p>
      <div class="to-row">
        <Button kind="main" data-home onPress={once(() => send({ do: "start", table: table.id }))}>
          Start the game
        </Button>
        <Button onPress={once(() => send({ do: "leave", table: table.id }))}>Leave the table</Button>
      </div>
    </div>
  );
}

/** What needs somebody's decision. */
function Notices({ own: { table, seat, waiting_again }, send }: OwnProps) {
  if (table.stage === "over") {
    const wording = waiting_again.length > 1 ? "{names} want to play again." : "{names} wants to play again.";
    return waiting_again.length > 0 && <p>{say(wording, { names: waiting_again.join(", ") })}</p>;
  }
  if (table.seats[seat]?.state === "stand-in") {
    return (
      <p>
        A computer is playing for you.
        <Button kind="main" onPress={once(() => send({ do: "take_back", table: table.id }))}>
          Take my seat back
        </Button>
      </p>
    );
  }
  if (table.seats[seat]?.state === "idle" && table.seats.some((each) => each.state === "here"))
    return <p>It is your turn. Move now, or the others can let a computer play for you.</p>;
  return table.seats.map(
    ({ name, state }, other) =>
      (state === "away" || state === "idle") &&
      other !== seat && (
        <p>
          <Button kind="main" onPress={once(() => send({ do: "stand_in", table: table.id, seat: other }))}>
            {say("{name} {which}: let a computer stand in", {
              name,
              which: state === "away" ? "is away" : "has not moved for a minute",
            })}
          </Button>
        </p>
      ),
  );
}

function Heading({ own, send }: OwnProps) {
  const { table, seat, is_last } = own;
  const [isAsking, ask] = useState(false);
  const leave = once(() => send({ do: "leave", table: table.id }));
  const isPlaying = table.stage === "playing";
  return (
    <div class="to-hall-heading">
      <h2>{say("Table {number}", { number: table.number })}</h2>
      <p class="to-hall-you">
        You are <SeatMark seat={seat} /> <strong class="to-hall-name">{table.seats[seat]?.name}</strong>
      </p>
      <div class="to-hall-notices" role="status">
        {isAsking ? (
          <p>
            {is_last ? "If you leave, this game ends." : "A computer will play for you."}
            <Button kind="main" data-home onPress={once(() => ask(false))}>
              Stay
            </Button>
            <Button onPress={leave}>Yes, leave</Button>
          </p>
        ) : (
          <Notices own={own} send={send} />
        )}
      </div>
      {!isAsking && (
        <Button data-home aria-label="Leave the table" onPress={isPlaying ? () => ask(true) : leave}>
          Leave
        </Button>
      )}
    </div>
  );
}

export default function Lobby(props: LobbyProps) {
  const [{ own }, send] = [props.scene, props.send];
  return (
    <Section kind="to-hall" label={own ? "Your table" : "Tables"}>
      <Problem />
      {!own ? (
        <div class="to-hall-lobby">
          <Friends {...props} />
          <NewTable {...props} />
        </div>
      ) : own.table.stage === "waiting" ? (
        <Waiting own={own} send={send} />
      ) : (
        <Heading key={own.table.id} own={own} send={send} />
      )}
    </Section>
  );
}
