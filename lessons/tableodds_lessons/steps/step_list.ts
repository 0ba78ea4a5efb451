// Splits a notebook's cells into steps, as importing/outline.py does. JupyterLab needs its own,
// since cells there are edited, and show before any Python runs.

export const STEP_EVENT = "tableodds-step";

export interface Source {
  id: string;
  isText: boolean;
  source: string;
}

export interface Step<Cell> {
  id: string;
  title: string;
  cells: Cell[];
  /** The text after its last code, which waits until the student has tried. */
  conclusion: Cell[];
}

export function stepsOf<Cell extends Source>(cells: Cell[]): Step<Cell>[] {
  const steps: Step<Cell>[] = [];
  for (const cell of cells) {
    const title = cell.isText ? /^##? (.*)/.exec(cell.source)?.[1] : undefined;
    if (title !== undefined || !steps.length)
      steps.push({ id: cell.id || (title ?? "Start"), title: title ?? "Start", cells: [], conclusion: [] });
    steps.at(-1)?.cells.push(cell);
  }
  for (const step of steps) {
    const lastCode = step.cells.map((cell) => cell.isText).lastIndexOf(false);
    step.conclusion = lastCode < 0 ? [] : step.cells.slice(lastCode + 1);
  }
  return steps;
}
