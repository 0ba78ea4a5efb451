import type { PlainProps } from "../../built/scenes";
import { Button } from "../../core/controls";
import { Frame, play } from "../frame/frame";

export default function PlainBoard(props: PlainProps) {
  return (
    <Frame {...props} title="The board" kind="to-plain">
      <pre>{props.scene.text}</pre>
      <div class="to-row" data-arrows>
        {props.scene.moves.map((move) => (
          <Button kind="main" onPress={(event) => play(props, move, event)}>
            {move}
          </Button>
        ))}
      </div>
    </Frame>
  );
}
