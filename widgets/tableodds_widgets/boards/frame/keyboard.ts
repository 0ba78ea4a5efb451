// Arrow keys go round the buttons of a group, which is a single stop for the Tab key.

const WAYS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Says whether the key moved the focus. */
export function moveFocus(event: KeyboardEvent): boolean {
  const [way, target] = [WAYS[event.key], event.target as HTMLButtonElement];
  const buttons = [...(target.closest("[data-arrows]")?.querySelectorAll("button") ?? [])];
  if (!way || !buttons.length) return false;
  buttons.at((buttons.indexOf(target) + way) % buttons.length)?.focus();
  event.preventDefault();
  return true;
}
