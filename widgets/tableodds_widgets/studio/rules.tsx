// A design's rules, as sentences whose blanks are the browser's own menus and boxes.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, classes, once, useChosen } from "tableodds-widgets";
import type { RuleScene, SentencePart } from "../built/scenes";
import { Field } from "./fields";
import type { BenchProps } from "./studio";

type BlockProps = BenchProps & {
  chosen: string;
  choose: (rule: string) => void;
  adding: string; // the block whose tiles are open
  setAdding: (block: string) => void;
};

/** The menu lies unseen over its words, so that it is only as wide as they are. */
function Pick({ part, onPick }: { part: SentencePart; onPick: (label: string) => void }) {
  const [label, choose] = useChosen({ label: part.about, value: part.label, onChange: onPick });
  return (
    <span class={classes("to-pick", part.kind, part.is_empty && "empty")}>
      <span aria-hidden="true">{part.kind === "swap" ? "" : label === part.label ? part.shown : label}</span>
      <select aria-label={part.about} value={label} onChange={(event) => choose(event.currentTarget.value)}>
        {!part.options.includes(label) && <option disabled>{label}</option>}
        {part.options.map((option) => (
          <option value={option}>{option}</option>
        ))}
      </select>
    </span>
  );
}

function Words({ parts, rule, send }: Pick<BenchProps, "send"> & { parts: SentencePart[]; rule: string }) {
  return parts.map((part, place) => {
    const fill = (given: string) => send({ do: "fill", rule, blank: part.key, given });
    if (part.kind === "words") return <span key={place}>{part.shown}</span>;
    if (part.kind === "menu" || part.kind === "swap")
      return <Pick key={part.key} part={part} onPick={fill} />;
    if (part.kind === "more")
      return (
        <Button kind="to-extra" key={part.key} onPress={once(() => fill(part.label))}>
          {part.label}
        </Button>
      );
    return (
      <Field
        key={part.key}
        label={part.about}
        value={part.label}
        isANumber={part.kind === "number"}
        onChange={fill}
      />
    );
  });
}

function Rule({ rule, ...props }: BlockProps & { rule: RuleScene }) {
  const [{ send, chosen, choose, bench }, { id }] = [props, rule];
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (bench.added !== id || !item.current?.closest("section")?.contains(document.activeElement)) return;
    item.current.focus({ preventScroll: true });
    item.current.scrollIntoView({ block: "nearest" });
  }, []);
  const take = (event: Event) =>
    (event.target as Element).closest(".to-rule-card") === item.current && choose(id);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the focus chooses it too
    <li
      class={classes("to-rule-card", rule.group, chosen === id && "chosen")}
      aria-label={rule.words}
      tabIndex={0}
      ref={item}
      onClick={take}
      onFocusIn={(event) => (event.target as Element).matches(":focus-visible") && take(event)}
    >
      <p class="to-sentence">
        <Words parts={rule.head} rule={id} send={send} />
      </p>
      {rule.rules && <Block {...props} rules={rule.rules} inside={id} />}
      {rule.otherwise && <Block {...props} rules={rule.otherwise} inside={id} otherwise />}
      {rule.foot.length > 0 && (
        <p class="to-sentence foot">
          <Words parts={rule.foot} rule={id} send={send} />
        </p>
      )}
      {rule.lack && <p class="to-lack">{rule.lack}</p>}
      {chosen === id && (
        <p class="to-row to-rule-tools">
          <Button onPress={() => send({ do: "move_rule", rule: id, by: -1 })}>↑ Up</Button>
          <Button onPress={() => send({ do: "move_rule", rule: id, by: 1 })}>↓ Down</Button>
          <Button onPress={once(() => send({ do: "copy_rule", rule: id }))}>Copy</Button>
          <Button onPress={once(() => send({ do: "remove_rule", rule: id }))}>Delete</Button>
        </p>
      )}
    </li>
  );
}

function Block({
  rules,
  inside,
  otherwise = false,
  ...props
}: BlockProps & { rules: RuleScene[]; inside: string; otherwise?: boolean }) {
  const { bench, send, adding, setAdding } = props;
  const name = `${inside} ${otherwise}`;
  const block = useRef<HTMLDivElement>(null);
  const label = otherwise && !rules.length ? "+ Otherwise…" : inside ? "+ Add a rule inside" : "+ Add a rule";
  return (
    <div class={classes("to-block", inside && "inner", otherwise && !rules.length && "unused")} ref={block}>
      {otherwise && rules.length > 0 && <p class="to-otherwise">Otherwise</p>}
      {rules.length > 0 && (
        <ol>
          {rules.map((rule) => (
            <Rule key={rule.id} {...props} rule={rule} />
          ))}
        </ol>
      )}
      <Button
        kind={classes("to-adding", inside && !otherwise && !rules.length && "main")}
        aria-expanded={adding === name}
        onPress={() => setAdding(adding === name ? "" : name)}
      >
        {label}
      </Button>
      {adding === name && (
        <div class="to-rule-tiles" role="group" aria-label="Rules to add">
          {bench.rule_tiles.map(({ kind, label, group, in_secret }) => (
            <Button
              kind={group}
              onPress={once(() => {
                // The tiles are about to go, and the focus must not go with them.
                block.current
                  ?.querySelector<HTMLElement>(":scope > .to-adding")
                  ?.focus({ preventScroll: true });
                send({ do: "add_rule", kind, inside, otherwise, in_secret });
                setAdding("");
              })}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

export function Rules(props: BenchProps) {
  const [[chosen, choose], [adding, setAdding]] = [useState(""), useState("")];
  useEffect(() => choose(props.bench.added), [props.bench.added]);
  return (
    <>
      <h3>Rules</h3>
      <Block {...props} {...{ chosen, choose, adding, setAdding }} rules={props.bench.rules} inside="" />
    </>
  );
}
