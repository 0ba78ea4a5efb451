// The room's backups: download one, bring one from a file, and go back to one.

import { useState } from "preact/hooks";
import { FileDrop, Fold } from "tableodds-widgets";
import { causeOf } from "../../../tableodds_lessons/work/web/make";
import type { BackupRow, DeskProps } from "../../built/scenes";
import { Sure } from "./parts";

/** Returns what is wrong, if anything. It may be large, so it does not go through the socket. */
async function upload(file: File, mostBytes: number): Promise<string> {
  if (file.size > mostBytes)
    return `${file.name} is over ${mostBytes / 1e6} MB, so it is no backup of a room.`;
  const reply = await fetch("upload-backup", { method: "POST", body: file, headers: { "X-Tableodds": "1" } });
  if (reply.status === 413)
    return "The school's proxy refuses a file of that size. Ask for its limit to be raised.";
  if (reply.ok || reply.status === 400) return (await reply.json()).problem;
  return "The room did not take that file. Reload this page, and try again.";
}

function Row({ row: { name, when, kind, holds, is_sound }, send }: DeskProps & { row: BackupRow }) {
  return (
    <li>
      <span>
        <b>{when}</b> {kind && <mark>{kind}</mark>}
        <br />
        {holds}
      </span>
      <span class="to-row">
        {is_sound && (
          <Sure
            question={`Put every class back as it was on ${when}? What the room holds now is set aside, and you can go back to it.`}
            onSure={() => send({ do: "restore_backup", name })}
          >
            Restore
          </Sure>
        )}
        <a class="to-button" download href={`backup?${new URLSearchParams({ name })}`}>
          Download
        </a>
        {kind && (
          <Sure
            question={`Delete the backup of ${when} for good?`}
            onSure={() => send({ do: "delete_backup", name })}
          >
            Delete
          </Sure>
        )}
      </span>
    </li>
  );
}

export function Backups(props: DeskProps) {
  const { rows, most_bytes } = props.scene.backups;
  const [said, say] = useState({ text: "", isBad: false });
  const bring = async ([file]: File[]) => {
    if (!file) return;
    say({ text: `Sending ${file.name}…`, isBad: false });
    const problem = await upload(file, most_bytes).catch(
      (error) => `${file.name} did not arrive (${causeOf(error)}). Try again.`,
    );
    const text = problem || `${file.name} is in the list, marked “From a file”. Press its Restore to use it.`;
    say({ text, isBad: Boolean(problem) });
  };
  return (
    <section class="to-backups" aria-label="Backups">
      <h2>Backups</h2>
      <p>
        The room backs itself up every half hour, on this computer. Keep a copy somewhere else too. It holds
        every name and all the work.
      </p>
      <p>
        <a class="to-button" download href="backup">
          Download a backup
        </a>
      </p>
      <Fold summary="Go back to a backup">
        <FileDrop onFiles={bring}>A backup that you downloaded:</FileDrop>
        <p role="status" class={said.isBad ? "to-error" : ""}>
          {said.text || null}
        </p>
        <ul>
          {rows.map((row) => (
            <Row key={row.name} {...props} row={row} />
          ))}
        </ul>
      </Fold>
    </section>
  );
}
