import type { PlainProps } from "../../built/scenes";
import { Button } from "../../core/controls";
import { playing } from "../frame/actions";
import { Frame } from "../frame/frame";
import { Pages } from "../frame/parts";

const COVER = { title: "The board", about: "Choose who plays.", art: ["points"] };

export default function PlainBoard(props: PlainProps) {
  const { scene } = props;
  return (
    <Frame {...props} cover={COVER} kind="to-plain">
      <div class="to-table">
        <div class="to-side">
          <pre>{scene.text}</pre>
          <div class="to-row" data-arrows>
            {scene.moves.map((move) => (
              <Button kind="main" off={false} onPress={playing(props, move)}>
                {move}
              </Button>
            ))}
          </div>
        </div>
        <div class="to-side">
          <Pages scene={scene} pages={{}} />
        </div>
      </div>
    </Frame>
  );
}
