// The carnival for a student: walk round and play, offer a stall and watch it, and write the report.

import { useEffect, useRef, useState } from "preact/hooks";
import { Art, Button, Drawing, Fold, OneGo, once, Problem, Section, say } from "tableodds-widgets";
import type { AtABooth, Booth, CarnivalProps, OwnReport, OwnStall } from "../../built/scenes";
import "./visit.css";

const PAGES = { stalls: "The stalls", own: "My stall", report: "My report" } as const;
const SAVES_AFTER_MS = 800;
const STAGES = {
  planning: "The carnival has not opened yet. Get your stall ready!",
  open: "Tap a stall, read its rules, and decide whether to play.",
  over: "The carnival is over. See what each stall really was, and write your report.",
};
const STANDINGS = {
  checking: "The room is checking your game…",
  refused: "Your game cannot be a stall yet.",
  waiting: "Your stall is waiting for your teacher.",
  open: "Your stall is approved!",
  "sent back": "Your teacher has sent your stall back.",
  replaced: "",
};

function Sign({ booth }: { booth: Booth }) {
  return (
    <>
      <Art name={booth.picture} />
      <b>{booth.name}</b>
      <small>{booth.terms}</small>
      {booth.is_own && <small>This one is yours.</small>}
      {booth.verdict && <mark>{booth.verdict}</mark>}
    </>
  );
}

function Stalls({ scene, send }: CarnivalProps) {
  return (
    <>
      <p>{scene.booths.length || scene.stage !== "open" ? STAGES[scene.stage] : "No stall is open yet."}</p>
      <div class="to-fairground">
        {scene.booths.map((booth) => (
          <Button
            kind="to-sign"
            key={booth.id}
            onPress={() => send({ do: "look", page: "stalls", stall: booth.id })}
          >
            <Sign booth={booth} />
          </Button>
        ))}
      </div>
    </>
  );
}

function Playing({ send, at: { booth, rules, why_not, go, is_playing } }: CarnivalProps & { at: AtABooth }) {
  const cost = booth.price
    ? say("for {price} {which}", { price: booth.price, which: booth.price === 1 ? "token" : "tokens" })
    : "for free";
  const play = !is_playing && !why_not && (
    <Button kind="main" data-home onPress={once(() => send({ do: "begin", stall: booth.id }))}>
      {go ? "Play again" : "Play"} {cost}
    </Button>
  );
  return (
    <div class="to-at-stall">
      <div>
        <div class="to-sign">
          <Sign booth={{ ...booth, terms: "" }} />
        </div>
        <Drawing html={rules} />
      </div>
      <div>
        {go ? (
          <OneGo go={go} onMove={(move) => send({ do: "move", moment: go.moment, move })}>
            {play}
          </OneGo>
        ) : (
          <p class="to-way-in">{play}</p>
        )}
        {!is_playing && why_not && <p class="to-notice">{why_not}</p>}
        {!is_playing && (
          <Button onPress={() => send({ do: "look", page: "stalls", stall: 0 })}>← Walk on</Button>
        )}
      </div>
    </div>
  );
}

function OfferForm({ scene: { designs, pictures, own, longest }, send }: CarnivalProps) {
  const [key, setKey] = useState("");
  const [name, setName] = useState(own?.booth.name);
  const [chosen, setPicture] = useState(own?.booth.picture);
  const [prediction, setPrediction] = useState(own?.prediction ?? "");
  const design = designs.find((each) => each.key === key) ?? designs.find((each) => !each.lack);
  const studio = <a href="../studio/">Open the studio</a>;
  if (!design)
    return (
      <p class="to-notice">First invent a game with a price and a prize. Then come back here. {studio}</p>
    );
  const picture = chosen ?? design.picture;
  const offer = (event: Event) => {
    event.preventDefault();
    send({ do: "offer", design: design.key, name: name ?? design.name, picture, prediction });
  };
  return (
    <form class="to-offering" onSubmit={offer}>
      <h2>{own ? "Offer it again, or offer another game" : "Open a stall"}</h2>
      <label>
        <b>1. Your game</b>
        <select value={design.key} onChange={(event) => setKey(event.currentTarget.value)}>
          {designs.map((each) => (
            <option value={each.key} disabled={Boolean(each.lack)}>
              {each.name} {each.lack && `(${each.lack})`}
            </option>
          ))}
        </select>
      </label>
      <Drawing html={design.rules} kind="to-small" />
      <p class="to-small">You can still change it. {studio}</p>
      <label>
        <b>2. Your stall's name</b>
        <input
          type="text"
          required
          maxLength={longest[0]}
          value={name ?? design.name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <fieldset>
        <legend>3. Its picture</legend>
        {pictures.map((each) => (
          <label>
            <input
              type="radio"
              name="picture"
              aria-label={each}
              checked={each === picture}
              onChange={() => setPicture(each)}
            />
            <Art name={each} />
          </label>
        ))}
      </fieldset>
      <label>
        <b>4. Your prediction</b>{" "}
        {design.prediction
          ? "You have worked it out already. On average, your stall gains what a player loses:"
          : "On average, how many tokens will your stall gain from one play? If it will lose, give a negative number."}
        <input
          type="text"
          required
          size={8}
          readOnly={Boolean(design.prediction)}
          value={design.prediction || prediction}
          onInput={(event) => setPrediction(event.currentTarget.value)}
        />
      </label>
      <Problem />
      <Button type="submit" kind="main">
        Send it to my teacher
      </Button>
    </form>
  );
}

function Standing({ own }: { own: OwnStall }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [own.booth.id]);
  return (
    <div class="to-at-stall" ref={box}>
      <div>
        <div class="to-sign">
          <Sign booth={own.booth} />
        </div>
        <Fold summary="Its rules">
          <Drawing html={own.rules} />
        </Fold>
      </div>
      <div>
        <p class="to-notice" role="status">
          <b>{STANDINGS[own.standing]}</b> {own.note}
        </p>
        {own.takings.map((line) => (
          <p>{line}</p>
        ))}
        <Drawing html={own.chart} />
      </div>
    </div>
  );
}

function Own(props: CarnivalProps) {
  const { own } = props.scene;
  const form = <OfferForm key={own?.booth.id} {...props} />;
  if (!own) return form;
  const isUnderWay = own.standing === "checking" || own.standing === "waiting";
  return (
    <>
      <Standing own={own} />
      {own.standing !== "open" && (isUnderWay ? <Fold summary="Change my stall">{form}</Fold> : form)}
    </>
  );
}

/** What is typed stays on the device until the room has it, in case the line drops. */
function Writing({ scene, send, report }: CarnivalProps & { report: OwnReport }) {
  const { student, explanation } = report;
  const key = `tableodds ${location.pathname} explanation ${student}`;
  const [draft, setDraft] = useState(sessionStorage.getItem(key));
  const text = draft ?? explanation;
  const save = (hands_in: boolean) => send({ do: "explain", student, text, hands_in });
  useEffect(() => {
    if (text === explanation) return sessionStorage.removeItem(key);
    sessionStorage.setItem(key, text);
    const timer = setTimeout(() => save(false), SAVES_AFTER_MS);
    return () => clearTimeout(timer);
  }, [text, explanation]);
  const isHandedIn = report.is_handed_in && text === explanation;
  return (
    <>
      <div class="to-not-printed">
        <label>
          <b>{report.name}:</b> {scene.question}
          <textarea
            rows={5}
            maxLength={scene.longest[1]}
            value={text}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onBlur={() => text === explanation || save(false)}
          />
        </label>
        <p class="to-row">
          <Button kind="main" off={isHandedIn || !text.trim()} onPress={() => save(true)}>
            Hand it in
          </Button>
          <Button onPress={() => print()}>Print</Button>
          <span role="status">
            {isHandedIn
              ? "✓ Handed in"
              : text !== explanation
                ? "Saving…"
                : text && "✓ Saved, and not handed in yet"}
          </span>
        </p>
      </div>
      <Drawing html={report.html} kind="to-report-sheet" />
    </>
  );
}

function Reports(props: CarnivalProps) {
  const { reports, rubric, style } = props.scene;
  if (!reports.length) return <p class="to-notice">Your report is here once your stall is approved.</p>;
  return (
    <>
      <style>{style}</style>
      {reports.map((report) => (
        <Writing key={report.student} {...props} report={report} />
      ))}
      <div class="to-not-printed to-scroll">
        <Fold summary="How it is marked">
          <Drawing html={rubric} />
        </Fold>
      </div>
    </>
  );
}

export default function Carnival(props: CarnivalProps) {
  const [{ page, purse, at }, send] = [props.scene, props.send];
  const look = (page: keyof typeof PAGES) => send({ do: "look", page, stall: 0 });
  // The address says which page is open, for the studio's link and for a reload.
  const wanted = useRef(
    (Object.keys(PAGES) as (keyof typeof PAGES)[]).find((each) => `#${each}` === location.hash),
  );
  useEffect(() => {
    if (wanted.current && wanted.current !== page) look(wanted.current);
    else history.replaceState(null, "", `#${page}`);
    wanted.current = undefined;
  }, [page]);
  const isOffering = page === "own" && props.scene.designs.some((each) => !each.lack);
  return (
    <Section kind="to-fair" label="The carnival">
      <header class="to-row to-not-printed">
        <h1>The carnival</h1>
        <nav aria-label="The carnival's pages" class="to-row">
          {Object.entries(PAGES).map(([name, label]) => (
            <Button aria-current={name === page && "page"} onPress={() => look(name as typeof page)}>
              {label}
            </Button>
          ))}
        </nav>
        <p class="to-purse" role="status">
          <Art name="points" /> <b>{purse}</b> tokens
        </p>
      </header>
      {!isOffering && <Problem />}
      {page === "own" ? (
        <Own {...props} />
      ) : page === "report" ? (
        <Reports {...props} />
      ) : at ? (
        <Playing {...props} at={at} />
      ) : (
        <Stalls {...props} />
      )}
    </Section>
  );
}
