// Who does a piece of set work, when, and by what rules.
import type { Named, TaskRow, Terms } from "../../built/scenes";
import { ownZone } from "../web/zones";
import { Labelled, Tick } from "./work_parts";

type Numbers = "weight" | "tries" | "minutes" | "paper_marks" | "late";

export const usualTerms = (): Terms => ({
  title: "",
  opens: "",
  due: "",
  zone: ownZone(),
  late: 0,
  weight: 1,
  tries: 3,
  shows_solutions: true,
  minutes: 40,
  with_python: false,
  paper_marks: 10,
});

interface TermsProps {
  kind: TaskRow["kind"];
  terms: Terms;
  pupils: Named[];
  change: (changes: Partial<Terms>) => void;
}

function Count({
  label,
  name,
  least = 1,
  most,
  terms,
  change,
}: TermsProps & { label: string; name: Numbers; least?: number; most: number }) {
  const value = terms[name];
  return (
    <Labelled label={label}>
      <input
        type="number"
        required
        min={least}
        max={most}
        value={Number.isNaN(value) ? "" : (value ?? "")}
        onInput={(event) => change({ [name]: event.currentTarget.valueAsNumber })}
      />
    </Labelled>
  );
}

function When({ label, name, terms, change }: TermsProps & { label: string; name: "opens" | "due" }) {
  return (
    <Labelled label={label}>
      <input
        type="datetime-local"
        value={terms[name]}
        onChange={(event) => change({ [name]: event.currentTarget.value })}
      />
    </Labelled>
  );
}

function Late(props: TermsProps) {
  const { kind, terms, change } = props;
  const rules = {
    "0": "Is taken, and shown as late",
    ...(kind !== "lesson" && { "20": "Loses marks" }),
    "": "Is not taken",
  };
  const rule = typeof terms.late !== "number" ? "" : terms.late === 0 ? "0" : "20";
  return (
    <>
      <Labelled label="Late work">
        <select
          value={rule}
          onChange={({ currentTarget: { value } }) => change({ late: value ? Number(value) : undefined })}
        >
          {Object.entries(rules).map(([value, words]) => (
            <option value={value}>{words}</option>
          ))}
        </select>
      </Labelled>
      {rule === "20" && <Count {...props} label="Percent lost" name="late" most={100} />}
    </>
  );
}

function Who({ terms: { students }, pupils, change }: TermsProps) {
  return (
    <>
      <Tick
        label="The whole class"
        on={!students}
        onTick={(on) => change({ students: on ? undefined : [] })}
      />
      {students && (
        <div class="to-ticks" role="group" aria-label="Students">
          {pupils.map(({ id, name }) => (
            <Tick
              label={name}
              on={students.includes(id)}
              onTick={(on) =>
                change({
                  students: pupils
                    .map((each) => each.id)
                    .filter((each) => (each === id ? on : students.includes(each))),
                })
              }
            />
          ))}
        </div>
      )}
    </>
  );
}

export function TermsFields(props: TermsProps) {
  const { kind, terms, change } = props;
  return (
    <>
      <div class="to-row to-terms">
        <Labelled label="Title">
          <input
            type="text"
            required
            maxLength={80}
            size={36}
            value={terms.title}
            onInput={(event) => change({ title: event.currentTarget.value })}
          />
        </Labelled>
        {kind === "test" && <Count {...props} label="Minutes" name="minutes" most={600} />}
        {kind === "homework" && <Count {...props} label="Tries at each question" name="tries" most={10} />}
        {kind === "paper" && <Count {...props} label="Out of" name="paper_marks" most={1000} />}
        {kind !== "lesson" && (
          <Count {...props} label="Weight in the gradebook" name="weight" least={0} most={100} />
        )}
      </div>
      <div class="to-row to-terms">
        {kind !== "paper" && <When {...props} label="Opens (blank for now)" name="opens" />}
        <When {...props} label={kind === "paper" ? "Date" : "Due"} name="due" />
        {kind !== "paper" && terms.due && <Late {...props} />}
      </div>
      <p class="to-small">
        Times are for {terms.zone.replaceAll("_", " ")}.{" "}
        {kind !== "paper" && !terms.due && "With no due time, nobody is late."}
      </p>
      {kind === "homework" && (
        <Tick
          label="After a try, a student may see the solution, and then gets new numbers"
          on={terms.shows_solutions}
          onTick={(shows_solutions) => change({ shows_solutions })}
        />
      )}
      {kind === "lesson" && (
        <Tick
          label="Its Python tasks count too"
          on={terms.with_python}
          onTick={(with_python) => change({ with_python })}
        />
      )}
      <div>
        <Who {...props} />
      </div>
    </>
  );
}
