// Arrow keys go round the pieces of a group, which is a single stop for the Tab key.

import { WAYS } from "../../core/layout";

const groupOf = (element: Element) => element.closest("[data-arrows]");

function membersOf(group: Element | null): HTMLElement[] {
  const all = group?.querySelectorAll<HTMLElement>("button, [data-tip]") ?? [];
  return [...all].filter((each) => groupOf(each) === group);
}

/** Says whether the key moved the focus. */
export function moveFocus(event: KeyboardEvent): boolean {
  const [way, target] = [WAYS[event.key], event.target as HTMLElement];
  const members = membersOf(groupOf(target));
  if (!way || !members.length) return false;
  members.at((members.indexOf(target) + way) % members.length)?.focus();
  event.preventDefault();
  return true;
}

/** Tab stops at one member of each group: a move if it has one, and otherwise its first. */
export function setTabStops(board: HTMLElement): void {
  for (const piece of board.querySelectorAll<HTMLElement>("[data-tip]")) {
    if (!groupOf(piece)) piece.tabIndex = 0;
  }
  for (const group of board.querySelectorAll("[data-arrows]")) {
    const members = membersOf(group);
    const first = (selector: string) => members.find((each) => each.matches(selector));
    const stop =
      first(":focus") ?? first("[data-home]") ?? first("button[aria-disabled=false]") ?? members[0];
    for (const member of members) member.tabIndex = member === stop ? 0 : -1;
  }
}
