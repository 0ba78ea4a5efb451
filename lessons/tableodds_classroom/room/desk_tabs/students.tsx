// Who is in the class, who may join it, and the class as a whole.

import { useState } from "preact/hooks";
import {
  Button,
  DataTable,
  FileDrop,
  Fold,
  readFile,
  Switch,
  TablePreview,
  TextBox,
  useBox,
} from "tableodds-widgets";
import type { PupilRow } from "../../built/scenes";
import { download, NameForm, Sure, type TabProps } from "./parts";

const label = ({ name, told_by }: PupilRow) => (told_by ? `${name} (${told_by})` : name);

function Editor({ open, send, pupil, onClose }: TabProps & { pupil: PupilRow; onClose: () => void }) {
  const { id: student, name } = pupil;
  const others = open.pupils.filter((each) => each !== pupil);
  const [chosen, choose] = useState(0);
  const into = others.find((each) => each.id === chosen);
  return (
    <aside aria-label={`Change ${name}`}>
      <h2 class="to-row">
        {name} <Button onPress={onClose}>Close</Button>
      </h2>
      <p>
        Personal code: <b class="to-personal">{pupil.code}</b>
      </p>
      <NameForm
        label="Name"
        button="Rename"
        start={name}
        onGive={(typed) => send({ do: "rename", student, name: typed })}
      />
      <p class="to-row">
        <label class="to-field">
          Is really
          <select value={chosen} onChange={(event) => choose(Number(event.currentTarget.value))}>
            <option value={0}>Choose…</option>
            {others.map((each) => (
              <option value={each.id}>{label(each)}</option>
            ))}
          </select>
        </label>
        {into && (
          <Sure
            question={`Give all the work of ${name} to ${into.name}, and drop the name ${name}? This cannot be undone.`}
            onSure={() => send({ do: "merge", student, into: into.id })}
          >
            Merge
          </Sure>
        )}
      </p>
      <p class="to-row">
        <Button onPress={() => send({ do: "lock_out", student })}>Sign out, with a new code</Button>
        <Sure
          question={`Remove ${name}, and delete their work? Earlier backups keep it until they are pruned or deleted.`}
          onSure={() => send({ do: "remove", student })}
        >
          Remove
        </Sure>
      </p>
    </aside>
  );
}

function WholeClass({ scene, open, send }: TabProps) {
  const names = useBox("names");
  const addList = async ([file]: File[]) =>
    file && send({ do: "add_list", file: await readFile(file, scene.most_bytes) });
  return (
    <aside aria-label="The class">
      <h2>Joining</h2>
      <p class="to-row">
        <Switch
          label="Open to newcomers"
          value={open.is_open}
          onChange={(is_open) => send({ do: "set_open", is_open })}
        />
        <Sure
          question="Make a new class code? Whoever is in stays in."
          onSure={() => send({ do: "change_code" })}
        >
          New class code
        </Sure>
      </p>
      <p>
        <a href={`codes?class=${open.card.id}`} target="codes">
          Print everybody's personal codes
        </a>
      </p>
      <h2>Class list</h2>
      <FileDrop onFiles={addList}>Drop a list, or an export of Canvas or Moodle:</FileDrop>
      <Fold summary="Or type the names">
        <TextBox box={names} rows={4}>
          One on each line
        </TextBox>
        <Button onPress={() => send({ do: "add_names", text: names.text })}>Add these</Button>
      </Fold>
      <h2>This class</h2>
      <NameForm
        label="Name"
        button="Rename the class"
        kind=""
        start={open.card.name}
        onGive={(name) => send({ do: "rename_class", name })}
      />
      <p>
        <a class="to-button" download href={download(open, "everything")}>
          Export everything
        </a>
      </p>
      <Fold summary="Delete the class for good">
        <p>
          This deletes every name and all the work: here, in the room's backups, and in each student's browser
          when it next opens the room. It cannot be undone. Export it first if you need it.
        </p>
        <NameForm
          label="Type its name"
          button="Delete for good"
          kind="danger"
          onGive={(name) => send({ do: "delete_class", name })}
        />
      </Fold>
    </aside>
  );
}

export function StudentsTab(props: TabProps) {
  const { send } = props;
  const { pupils, preview } = props.open;
  const [editing, edit] = useState(0);
  if (preview)
    return (
      <TablePreview
        scene={preview}
        onCorrect={(correction) => send({ do: "correct_list", correction })}
        onKeep={() => send({ do: "keep_list" })}
        onCancel={() => send({ do: "drop_list" })}
      />
    );
  const pupil = pupils.find(({ id }) => id === editing);
  const hasList = pupils.some((each) => each.is_listed);
  const rows = pupils.map((each) => [
    label(each),
    `${each.is_here ? "Here" : each.is_claimed ? "Away" : "Has not joined"}${hasList && !each.is_listed ? ", not on the list" : ""}`,
    <Button aria-label={`Change ${each.name}`} onPress={() => edit(each.id)}>
      Change
    </Button>,
  ]);
  return (
    <div class="to-two">
      <div class="to-list">
        {rows.length ? (
          <DataTable header={["Student", "Now", "Code, name, merge or remove"]} rows={rows} />
        ) : (
          <p>
            No students yet. They can type their names as they join, or pick them from a list that you add.
          </p>
        )}
      </div>
      {pupil ? (
        <Editor key={pupil.id} {...props} pupil={pupil} onClose={() => edit(0)} />
      ) : (
        <WholeClass {...props} />
      )}
    </div>
  );
}
