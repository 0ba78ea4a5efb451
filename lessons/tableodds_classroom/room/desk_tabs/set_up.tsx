// Setting the room up: how students connect, its first build, and how it starts.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Fold, readFile } from "tableodds-widgets";
import type { DeskProps, SetUpScene } from "../../built/scenes";
import { Sure } from "./parts";
import "./set_up.css";

type Choice = "own" | "school" | "plain";
const MOST_BYTES = 1e6;

function Option(props: {
  is: Choice;
  chosen: Choice;
  choose(way: Choice): void;
  children: ComponentChildren;
}) {
  return (
    <label class="to-option">
      <input
        type="radio"
        name="way"
        checked={props.is === props.chosen}
        onChange={() => props.choose(props.is)}
      />
      <span>{props.children}</span>
    </label>
  );
}

function Ways({ scene: { set_up, classes }, send }: DeskProps) {
  const here = classes.reduce((sum, each) => sum + (each.is_simulated ? 0 : each.here), 0);
  const now = {
    "": "own",
    local: "own",
    own: "own",
    school: "school",
    proxy: "school",
    plain: "plain",
  } as const;
  const [chosen, choose] = useState<Choice>(now[set_up.way]);
  const [isProxy, setProxy] = useState(set_up.way === "proxy");
  const give = async (event: Event) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const given = String(form.get("given"));
    if (
      set_up.way &&
      here &&
      !confirm(`${here} here now will have to sign in again. Change it all the same?`)
    )
      return;
    if (chosen !== "school") return send({ do: "connect", way: chosen });
    if (isProxy) return send({ do: "connect_by_proxy", address: given });
    const files = await Promise.all(form.getAll("files").map((file) => readFile(file as File, MOST_BYTES)));
    send({ do: "connect_as_school", files, host: given });
  };
  return (
    <form class="to-ways-in" onSubmit={give}>
      <Option is="own" chosen={chosen} choose={choose}>
        <b>Securely, with a certificate that the room makes</b>
        It works at once. Each student's browser warns them the first time, and the projector shows what to
        press.
      </Option>
      <Option is="school" chosen={chosen} choose={choose}>
        <b>Securely, with the school's certificate or its proxy</b>
        No warning. You need the school's IT for this.
      </Option>
      {chosen === "school" && (
        <fieldset>
          <label class="to-field">
            <input type="checkbox" checked={isProxy} onChange={() => setProxy(!isProxy)} />
            The room is behind the school's proxy
          </label>
          <label class="to-field">
            {isProxy ? "What students open" : "This computer's name"}
            <input
              type="text"
              name="given"
              required
              size={34}
              defaultValue={set_up.given}
              placeholder={isProxy ? "https://school.example/maths/" : "room12.school.example"}
            />
          </label>
          {!isProxy && (
            <label class="to-field">
              The certificate and its key, as PEM files <input type="file" name="files" multiple required />
            </label>
          )}
        </fieldset>
      )}
      <Option is="plain" chosen={chosen} choose={choose}>
        <b>Plain HTTP, with no protection</b>
        Anybody who can watch the network can read the names and the work, and change the pages. Your own
        pages then open only on this computer.
      </Option>
      <p class="to-row">
        <Button type="submit" kind="main">
          Let students connect
        </Button>
        {set_up.way !== "local" && (
          <Button onPress={() => send({ do: "connect", way: "local" })}>Keep to this computer</Button>
        )}
      </p>
    </form>
  );
}

/** What must be settled before a class can come. It shows above every page of the desk. */
export function Pending(props: DeskProps) {
  const { way, problem, pages } = props.scene.set_up;
  return (
    <div class="to-pending">
      {pages && (
        <section class="to-set-up" aria-label="The lessons' pages">
          {pages.doing ? (
            <>
              <h2>Getting the lessons ready</h2>
              <progress value={pages.share} aria-label="How far it is" />
              <p role="status">{pages.doing}… This happens once. You can make a class meanwhile.</p>
            </>
          ) : (
            <>
              <p class="to-warning" role="alert">
                {pages.problem}
              </p>
              <p class="to-small">{pages.details}</p>
              <Button kind="main" onPress={() => props.send({ do: "build_again" })}>
                Try again
              </Button>
            </>
          )}
        </section>
      )}
      {!way && (
        <section class="to-set-up" aria-label="How students connect">
          <h2>How will students connect?</h2>
          <p role="status">{problem || "Until you choose, only this computer can open the room."}</p>
          <Ways {...props} />
        </section>
      )}
    </div>
  );
}

export function Reached({ way, first_visitor }: SetUpScene) {
  if (!way || way === "local") return <span>Only this computer can connect.</span>;
  return (
    <span role="status">
      {first_visitor ? "✓ A student's device has got through." : "No other device has connected yet."}
    </span>
  );
}

function Adapters({ scene: { set_up }, send }: DeskProps) {
  if (set_up.adapters.length < 2) return null;
  return (
    <label class="to-field">
      The network that students are on
      <select
        onChange={(event) => send({ do: "use_adapter", name: event.currentTarget.value })}
        value={set_up.adapters[0]?.name}
      >
        {set_up.adapters.map(({ name, ip, is_virtual }) => (
          <option key={ip} value={name}>
            {name}, {ip} {is_virtual && "(seldom the one)"}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SetUp(props: DeskProps) {
  const [{ set_up }, send] = [props.scene, props.send];
  const isShared = set_up.way && set_up.way !== "local";
  return (
    <section class="to-this-room" id="this-room" aria-label="This room">
      <h2>This room</h2>
      <p>
        {isShared && (
          <>
            Students open <b>{set_up.address}</b>
            <br />
          </>
        )}
        <Reached {...set_up} />
      </p>
      {isShared && !set_up.first_visitor && (
        <p class="to-small">
          If it does not open for them, let Python through this computer's firewall, and check that you are on
          the same network. A guest network may keep devices apart.
        </p>
      )}
      <Adapters {...props} />
      {set_up.fingerprint && (
        <Fold summary="To end the browsers' warning">
          <p>
            Give <a href="certificate">this file</a> to the school's IT, to trust on students' devices. It is
            valid for this computer's addresses alone. If its address changes, there is a new file.
          </p>
          <p class="to-small">The room's SHA-256 fingerprint: {set_up.fingerprint}</p>
        </Fold>
      )}
      {set_up.way && (
        <Fold summary="Change how students connect">
          <p>At another address, students sign in again with their personal codes.</p>
          <Ways key={set_up.way} {...props} />
        </Fold>
      )}
      <p>Everything is kept in {set_up.folder}</p>
      {set_up.added.map((name) => (
        <p class="to-row">
          {name}
          <Sure question={`Take ${name} out of the room?`} onSure={() => send({ do: "take_out", name })}>
            Take out
          </Sure>
        </p>
      ))}
      {!set_up.has_shortcut && (
        <Button onPress={() => send({ do: "add_shortcut" })}>Put a shortcut on my desktop</Button>
      )}
    </section>
  );
}
