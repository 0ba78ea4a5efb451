import type { ModelProps, ModelScene } from "../../built/scenes";
import { Button } from "../../core/controls";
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
  const cover = { title: scene.title, about: "Choose who plays.", art: ["points"] };
  return (
    <Frame {...props} cover={cover} kind="to-model">
      <div class="to-table">
        <div class="to-side">
          <div class="to-model-state">
            <p class="to-heading">{scene.title}</p>
            {scene.text && <p class="to-model-text">{scene.text}</p>}
            {scene.facts.length > 0 && (
              <dl>
                {scene.facts.map(({ name, value }) => (
                  <div>
                    <dt>{name}</dt>
                    <dd>{value}</dd>
                  </div>
                ))}
              </dl>
            )}
          </div>
          <div class="to-row to-model-moves" data-arrows>
            {scene.moves.map((move) => (
              <Button kind="main" off={false} onPress={playing(props, move)}>
                {move}
              </Button>
            ))}
            {scene.cover && (
              <Button
                kind="main"
                off={false}
                onPress={() => props.send({ do: "look", moment: scene.moment })}
              >
                {scene.cover}
              </Button>
            )}
          </div>
          <Hints scene={scene} />
          {scene.guesses.map((guess) => (
            <p class="to-small">{guess}</p>
          ))}
        </div>
        <div class="to-side">
          <div class="to-players">
            {scene.players.map((player) => (
              <PlayerPanel player={player}>{null}</PlayerPanel>
            ))}
          </div>
          <Pages scene={scene} pages={{}} />
        </div>
      </div>
    </Frame>
  );
}
