// A step's texts, each with a box for another language.

import type { DraftStep, Question, Translation } from "../../../built/editor_calls";
import { useEditing } from "./editing";

type Holder = Pick<DraftStep, "translations">;
type Text = readonly [place: string, text: string];

const each = (called: string, texts: string[]) => texts.map((text, n): Text => [`${called} ${n + 1}`, text]);
const paragraphs = (text: string) => text.split(/\n\s*\n/).filter((it) => !/^\s*!\[.*\)\s*$/.test(it));

function textsOf({ text, choices, mistakes, hints, solution, description }: Question): Text[] {
  const replies = [...choices, ...mistakes].map(({ reply }) => reply);
  const words = choices.map((choice) => choice.text);
  const listed = [...each("choice", words), ...each("reply", replies), ...each("hint", hints)];
  return [["question", text], ...listed, ["solution", solution], ["picture", description]];
}

function Boxes({ holder, code, texts }: { holder: Holder; code: string; texts: Text[] }) {
  const editing = useEditing();
  const now = texts
    .map(([place, text]): Text => [place, text.trim()])
    .filter(([, text]) => /\p{L}/u.test(text));
  const all = holder.translations[code] ?? [];
  // What was written for words that have since changed stays in their box, to be corrected.
  const isLeft = (it: Translation) => !now.some(([, text]) => text === it.of);
  return (
    <>
      {now.map(([place, of]) => {
        const own = all.find((it) => it.of === of) ?? all.find((it) => it.place === place && isLeft(it));
        const write = (text: string, source?: unknown) =>
          editing.change(() => {
            holder.translations[code] = [
              ...all.filter((it) => it !== own),
              ...(text ? [{ place, of, text }] : []),
            ];
          }, source);
        return (
          <label class="to-edit-box wide">
            <span class="to-aside">{of}</span>
            <textarea
              lang={code}
              rows={Math.ceil(of.length / 60)}
              maxLength={10_000}
              value={own?.text ?? ""}
              onInput={({ currentTarget }) => write(currentTarget.value, currentTarget)}
            />
            {own && own.of !== of && (
              <span class="to-fault mild">
                The words above have changed, so students get those until you change this too.{" "}
                <button type="button" class="to-button small" onClick={() => write(own.text)}>
                  It is still right
                </button>
              </span>
            )}
          </label>
        );
      })}
    </>
  );
}

export function Translating({ step, isFirst }: { step: DraftStep; isFirst: boolean }) {
  const { draft, sources } = useEditing();
  const texts: Text[] = [
    ["title", isFirst ? draft.title : ""],
    ["heading", step.title],
    ...each("paragraph", paragraphs(step.text)),
    ...each("conclusion", paragraphs(step.conclusion)),
  ];
  return (
    <>
      {Object.entries(sources.languages).map(([code, name]) => (
        <details class="to-edit-block">
          <summary>This step in {name}</summary>
          <p class="to-aside">
            Keep the same numbers, and the blanks in [[double brackets]]. Where a box is empty, students get
            our translation if the words are still ours, and otherwise your own words.
          </p>
          <Boxes holder={step} code={code} texts={texts} />
          {step.blocks.map(
            (block) => block.question && <Boxes holder={block} code={code} texts={textsOf(block.question)} />,
          )}
        </details>
      ))}
    </>
  );
}
