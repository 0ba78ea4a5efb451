// The parts that every view is laid out with. Text always goes in as text.

import type { ComponentChildren, HTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useConnection } from "./mount";

export interface Parent {
  children?: ComponentChildren;
}

/** Joins the class names whose conditions hold. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** Which way each arrow key goes round a group. */
export const WAYS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

type SectionProps = HTMLAttributes<HTMLElement> & {
  kind: string;
  label: string;
  onKey?: (event: KeyboardEvent) => void;
};

/** A widget's outer element. JupyterLab would take its keys for notebook commands. */
export function Section({ kind, label, onKey, ...rest }: SectionProps) {
  const keep = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey) return;
    if (event.key !== "Escape") event.stopPropagation();
    if (!event.altKey) onKey?.(event);
  };
  return (
    <section
      class={`to ${kind}`}
      aria-label={label}
      tabIndex={-1}
      data-lm-suppress-shortcuts="true"
      onKeyDown={keep}
      {...rest}
    />
  );
}

/** Why the last action failed, or else another problem, if there is one. */
export function Problem({ otherwise }: { otherwise?: string }) {
  return (
    <p class="to-error" role="alert">
      {useConnection().error || otherwise || null}
    </p>
  );
}

export function Fold({ summary, children }: Parent & { summary: string }) {
  return (
    <details>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

export function DataTable({ header, rows }: { header: ComponentChildren[]; rows: ComponentChildren[][] }) {
  return (
    <table>
      <thead>
        <tr>
          {header.map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr>
            <th scope="row">{name}</th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A chart or a table that the kit made, in which it has escaped every name. Folds stay open. */
export function Drawing({ html, kind }: { html: string; kind?: string | false }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    const folds = () => [...element.querySelectorAll("details")];
    const title = (fold: HTMLElement) => fold.firstElementChild?.textContent;
    const unfolded = new Set(
      folds()
        .filter((fold) => fold.open)
        .map(title),
    );
    element.innerHTML = html;
    for (const fold of folds()) fold.open = unfolded.has(title(fold));
  }, [html]);
  return <div class={classes("to-drawing", kind)} ref={holder} />;
}
