export function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: NoInfer<Partial<HTMLElementTagNameMap[Name]>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

import { say } from "../../../../widgets/tableodds_widgets/core/words";

export const causeOf = (error: unknown) =>
  error instanceof Error ? error.message || error.name : String(error);

export const notSaving = (error: unknown) =>
  say(
    "This browser is not saving your work ({causeOf}). It is still on this page, so press “Download my hand-in” at the end before you close it.",
    {
      causeOf: causeOf(error),
    },
  );

export const notReading = (error: unknown) =>
  say("Your saved work could not be read ({causeOf}). It is left as it is. Reload the page to try again.", {
    causeOf: causeOf(error),
  });
