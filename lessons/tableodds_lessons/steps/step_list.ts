// Splits a notebook's cells into steps, as course/outline.py does for paper. It knows no page.

export const STEP_EVENT = "tableodds-step";

export interface Source {
  isText: boolean;
  source: string;
}

export interface Step<Cell> {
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
      steps.push({ title: title ?? "Start", cells: [], conclusion: [] });
    steps.at(-1)?.cells.push(cell);
  }
  for (const step of steps) {
    const lastCode = step.cells.map((cell) => cell.isText).lastIndexOf(false);
    step.conclusion = lastCode < 0 ? [] : step.cells.slice(lastCode + 1);
  }
  return steps;
}
