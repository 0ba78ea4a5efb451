// Draws a widget's view, and keeps it up to date. Only what changed in a scene is touched.

import { type ComponentType, createContext, render } from "preact";
import { useContext } from "preact/hooks";
import { saveFile } from "./files";
import { Link, type Model } from "./link";
import { hear, words } from "./words";
import "../built/tokens.css";
import "./base.css";

export interface Props<Scene, Action> {
  scene: Scene;
  send: (action: Action) => void;
}

export interface Connection {
  link: Link;
  error: string;
  redraw: () => void;
}

const FILES_ARRIVE_MS = 300; // the site reads its stored files again when it gets the focus

const Connected = createContext<Connection | null>(null);

export function useConnection(): Connection {
  const connection = useContext(Connected);
  if (!connection) throw new Error("A control was drawn outside any widget.");
  return connection;
}

/** Any view. Each is checked against its own scene where the views are listed. */
export type View = ComponentType<Props<never, object>>;

/** Returns the function that takes the view away again. */
export function mount(model: Model, el: HTMLElement, Drawn: View): () => void {
  const link = new Link(model);
  const send = (action: object) => link.send(action);
  const flush = () => link.flush();
  const redraw = () => {
    const hadFocus = el.contains(document.activeElement);
    link.update();
    hear(model.get("_said"));
    render(
      <Connected.Provider value={{ link, error: model.get("error"), redraw }}>
        <Drawn scene={model.get("scene") as never} send={send} />
      </Connected.Provider>,
      el,
    );
    const focused = document.activeElement;
    const isAdrift = !el.contains(focused) || focused?.closest("[inert]");
    // A focus that had nowhere to go goes home as soon as there is one.
    if (hadFocus && (isAdrift || focused?.matches("section:focus-visible"))) focusHome(el);
  };
  for (const name of ["scene", "error", "_boxes", "_answered"]) model.on(`change:${name}`, redraw);
  model.on("msg:custom", (file) => link.owns(file.ticket) && saveFile(file));
  el.addEventListener("focusout", flush);
  const page = new AbortController();
  // The browser asks before leaving only in the moment after a key, while its text is on its way.
  addEventListener("beforeunload", (event) => link.flush() && event.preventDefault(), page);
  addEventListener("focus", () => setTimeout(() => el.offsetParent && link.catchUp(), FILES_ARRIVE_MS), page);
  words.followers.add(redraw);
  redraw();
  return () => {
    words.followers.delete(redraw);
    page.abort();
    flush();
    render(null, el);
  };
}

// The focused button has gone. Without this, the keyboard would start again at the top of the page.
function focusHome(el: HTMLElement): void {
  const homes = [...el.querySelectorAll<HTMLElement>("[data-home]")];
  const home = homes.find((each) => !each.closest("[inert]")) ?? el.querySelector("section");
  home?.focus({ preventScroll: true });
}
