import type { ModelProps, ModelScene } from "../../built/scenes";
import { Button } from "../../core/controls";
import { Tabletop } from "../../pieces/tabletop";
import { playing } from "../frame/actions";
import { Frame } from "../frame/frame";
import { Pages, PlayerPanel } from "../frame/parts";
import "./board.css";

function Hints({ scene }: { scene: ModelScene }) {
  if (!scene.hints.length) return scene.hint_problem ? <p class="to-small">{scene.hint_problem}</p> : null;
  return (
    <table class="to-model-hints">
      <thead>
        <tr>
          <th scope="col">Move</th>
          <th scope="col">{scene.hint_measure}</th>
          <th scope="col">Verdict</th>
        </tr>
      </thead>
      <tbody>
        {scene.hints.map(({ move, value, verdict }) => (
          <tr class={verdict.startsWith("best") ? "best" : undefined}>
            <th scope="row">{move}</th>
            <td>{value}</td>
            <td>{verdict}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function ModelBoard(props: ModelProps) {
  const { scene } = props;
  const cover = { title: scene.title, about: "Choose who plays.", art: ["die"] };
  return (
    <Frame {...props} cover={cover} kind="to-model">
      <div class="to-table">
        <Tabletop scene={scene.tabletop} play={(move) => playing(props, move)}>
          {scene.cover && (
            <Button kind="main" off={false} onPress={() => props.send({ do: "look", moment: scene.moment })}>
              {scene.cover}
            </Button>
          )}
        </Tabletop>
        <div class="to-side">
          <p class="to-heading">{scene.title}</p>
          <div class="to-players">
            {scene.players.map((player) => (
              <PlayerPanel player={player}>{null}</PlayerPanel>
            ))}
          </div>
          <Hints scene={scene} />
          {scene.guesses.map((guess) => (
            <p class="to-small">{guess}</p>
          ))}
          <Pages scene={scene} pages={{}} />
        </div>
      </div>
    </Frame>
  );
}
