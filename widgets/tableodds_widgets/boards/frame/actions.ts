import type { BoardWidgetAction, FrameScene } from "../../built/scenes";
import type { Props } from "../../core/mount";

export type FrameProps = Props<FrameScene, BoardWidgetAction>;

/** Returns a handler that ignores the second half of a double click, and a key that is held down. */
export function once(handle: () => void): (event: UIEvent) => void {
  return (event) => {
    if (!(event instanceof KeyboardEvent ? event.repeat : event.detail > 1)) handle();
  };
}

export function playing({ scene, send }: FrameProps, move: number | string | undefined) {
  return once(
    () =>
      move !== undefined && scene.moves.includes(move) && send({ do: "move", moment: scene.moment, move }),
  );
}
