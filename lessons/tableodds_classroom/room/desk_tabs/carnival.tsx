// The class carnival: its stage, the stalls that wait for approval, and those that are open.

import { Art, Button, DataTable, Drawing, Fold, Switch } from "tableodds-widgets";
import type { FairScene, StallRow } from "../../built/scenes";
import type { TabProps } from "./parts";
import "./carnival.css";

const PROJECTED = "carnival";
const MORE_TOKENS = 20;
const STAGES = {
  planning: "1. Building stalls",
  open: "2. Open to play",
  over: "3. Over: show the truth",
} as const;
const STANDINGS: Partial<Record<StallRow["standing"], string>> = {
  checking: "being worked out",
  refused: "refused by the room",
  replaced: "replaced by a later stall",
};

function Controls({ open, send, fair }: TabProps & { fair: FairScene }) {
  const isProjected = open.pace.projected === PROJECTED;
  return (
    <div class="to-list">
      <p>
        Students invent a game in{" "}
        <a href="../studio/?view=preview" target="studio">
          the studio
        </a>
        , and offer it as a stall. You approve it, open the carnival, and close it when they have played.
      </p>
      <p class="to-row" role="group" aria-label="The carnival's stage">
        {Object.entries(STAGES).map(([stage, label]) => (
          <Button
            kind="to-stage-button"
            aria-pressed={stage === fair.stage}
            onPress={() => send({ do: "set_fair", stage: stage as FairScene["stage"] })}
          >
            {label}
          </Button>
        ))}
      </p>
      <p class="to-row">
        <span>
          Each student has been given <b>{fair.tokens}</b> tokens.
        </span>
        <Button onPress={() => send({ do: "set_fair", tokens: fair.tokens + MORE_TOKENS })}>
          Give everybody {MORE_TOKENS} more
        </Button>
        <Button
          off={fair.tokens <= MORE_TOKENS || fair.stage !== "planning"}
          onPress={() => send({ do: "set_fair", tokens: fair.tokens - MORE_TOKENS })}
        >
          {MORE_TOKENS} fewer
        </Button>
      </p>
      <p class="to-row">
        <Switch
          label="Show the carnival on the projector"
          value={isProjected}
          onChange={(on) => send({ do: "project", key: on ? PROJECTED : "" })}
        />
        <Switch
          label="Keep the studio's exact answer closed until a student gives their own"
          value={open.access.holds_answers}
          onChange={(on) => send({ do: "hold_answers", on })}
        />
      </p>
    </div>
  );
}

function Judging({ send, stall }: TabProps & { stall: StallRow }) {
  const judge = (is_approved: boolean, note: string | null) =>
    note !== null && send({ do: "judge_stalls", stalls: [stall.id], is_approved, note });
  return (
    <span class="to-row">
      {["waiting", "sent back"].includes(stall.standing) && (
        <Button kind="main" aria-label={`Approve ${stall.name}`} onPress={() => judge(true, "")}>
          Approve
        </Button>
      )}
      {["waiting", "open"].includes(stall.standing) && (
        <Button
          aria-label={`Send back ${stall.name}`}
          onPress={() => judge(false, prompt(`What should they change in “${stall.name}”?`, ""))}
        >
          Send back
        </Button>
      )}
    </span>
  );
}

function Waiting(props: TabProps & { stalls: StallRow[] }) {
  const { stalls, send } = props;
  if (!stalls.length) return null;
  return (
    <>
      <h2 class="to-row">
        Waiting for you
        {stalls.length > 1 && (
          <Button
            onPress={() =>
              send({ do: "judge_stalls", stalls: stalls.map(({ id }) => id), is_approved: true, note: "" })
            }
          >
            Approve these {stalls.length}
          </Button>
        )}
      </h2>
      <p class="to-small">The class will see the name, the picture, and every word of the rules.</p>
      <div class="to-approving">
        {stalls.map((stall) => (
          <div class="to-list" key={stall.id}>
            <p class="to-row">
              <Art name={stall.picture} />
              <span>
                <b>{stall.name}</b>, by {stall.owners.join(" and ")}
              </span>
            </p>
            <Drawing html={stall.rules} kind="to-small" />
            <p>
              Takings a play: predicted <b>{stall.prediction}</b>, exact <b>{stall.expected}</b>
            </p>
            <Judging {...props} stall={stall} />
          </div>
        ))}
      </div>
    </>
  );
}

export function CarnivalTab(props: TabProps) {
  const { fair, card } = props.open;
  if (!fair) return null;
  const rows = fair.stalls
    .filter((stall) => stall.standing !== "waiting")
    .map((stall) => [
      <Fold summary={stall.name}>
        <Drawing html={stall.rules} kind="to-small" />
      </Fold>,
      stall.owners.join(", "),
      `${STANDINGS[stall.standing] ?? stall.standing}${stall.note && `: ${stall.note}`}`,
      stall.prediction,
      stall.expected,
      stall.plays,
      stall.taken,
      `${stall.handed_in} of ${stall.owners.length}`,
      <Judging {...props} stall={stall} />,
    ]);
  const header = [
    "Stall",
    "By",
    "Now",
    "Predicted a play",
    "Exact a play",
    "Plays",
    "Taken",
    "Reports in",
    "Change",
  ];
  return (
    <>
      <Controls {...props} fair={fair} />
      <Waiting {...props} stalls={fair.stalls.filter((stall) => stall.standing === "waiting")} />
      <div class="to-list">
        {rows.length ? <DataTable header={header} rows={rows} /> : <p>No stall is open yet.</p>}
        {fair.without.length > 0 && <p class="to-small">No stall yet: {fair.without.join(", ")}.</p>}
        <p>
          <a href={`carnival?class=${card.id}`} target="reports">
            The rubric and every report, to print
          </a>
        </p>
        <style>{fair.style}</style>
        <Fold summary="The rubric">
          <Drawing html={fair.rubric} />
        </Fold>
      </div>
    </>
  );
}
