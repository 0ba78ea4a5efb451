// One go at a design's game: its tabletop, whose turn it is, and its log.

import { useEffect } from "preact/hooks";
import { once } from "../boards/frame/actions";
import type { GoScene } from "../built/scenes";
import { classes, Fold, type Parent } from "../core/layout";
import { Tabletop } from "./tabletop";

const PACE_MS = 1300;

interface GoProps extends Parent {
  go: GoScene;
  /** With no move, it asks for the computer's. */
  onMove: (move?: string) => void;
}

/** Its children are more buttons. */
export function OneGo({ go, onMove, children }: GoProps) {
  // A network can lose the request, so it is made until it is answered.
  useEffect(() => {
    const timer = go.opponent ? setInterval(() => onMove(), PACE_MS) : undefined;
    return () => clearInterval(timer);
  }, [go.opponent, go.moment]);
  return (
    <div class="to-go" data-moment={go.moment}>
      <Tabletop scene={go.tabletop} play={(move) => once(() => onMove(move))}>
        {children}
      </Tabletop>
      <p
        class={classes("to-go-status", go.is_over && "over", go.is_over && go.is_good && "good")}
        role="status"
      >
        <span class="to-unseen">{go.log.at(-1)}</span> {go.status}
      </p>
      {go.log.length > 0 && (
        <Fold summary="What happened">
          <ol class="to-small">
            {go.log.map((line) => (
              <li>{line}</li>
            ))}
          </ol>
        </Fold>
      )}
    </div>
  );
}
