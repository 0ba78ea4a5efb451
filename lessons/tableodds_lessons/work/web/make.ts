export function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: NoInfer<Partial<HTMLElementTagNameMap[Name]>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

export const causeOf = (error: unknown) =>
  error instanceof Error ? error.message || error.name : String(error);

export const notSaving = (error: unknown) =>
  `This browser is not saving your work (${causeOf(error)}). It is still on this page, so press ` +
  "“Download my hand-in” at the end before you close it.";

export const notReading = (error: unknown) =>
  `Your saved work could not be read (${causeOf(error)}). It is left as it is. Reload the page to try again.`;
