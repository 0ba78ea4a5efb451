import type { PileCard, TreeNode, TreeProps } from "../built/scenes";
import { Button } from "../core/controls";
import { classes } from "../core/layout";
import { say } from "../core/words";
import { Blank, equals, Frame, isOpen, tinted, useWidth, Working } from "./fill_in";
import { chipFor, layTree, ROOT, type TreeLayout } from "./tree_layout";
import "./tree.css";

const MOST_TERMS = 12;

function Grow({ label, onPress }: { label: string; onPress: () => void }) {
  return (
    <button type="button" class="to-tree-grow" aria-label={label} data-home onClick={onPress}>
      +
    </button>
  );
}

function Node({ scene, send, node, layout }: TreeProps & { node: TreeNode; layout: TreeLayout }) {
  const spot = layout.spots.get(node.id);
  const chip = {
    class: classes(
      "to-tree-chip",
      node.lit && "lit",
      node.missed && "missed",
      chipFor(node.label.length) > layout.chip && "tight",
    ),
    style: { ...tinted(node.tint), width: `${layout.chip}px` },
    title: node.words,
    children: <span>{node.label}</span>,
  };
  return (
    <div class="to-tree-node" style={{ left: `${spot?.x}px`, top: `${spot?.y}px` }}>
      <span
        class={classes(
          "to-tree-pill",
          node.chance.text.length > 4 && (node.chance.text.length > 6 ? "longest" : "long"),
        )}
      >
        <Blank slot={node.chance} send={send} />
      </span>
      {node.is_end && scene.can_choose ? (
        <button
          type="button"
          aria-label={node.words}
          aria-pressed={node.lit}
          data-home
          onClick={() => send({ do: "tap", node: node.id })}
          {...chip}
        />
      ) : (
        <span {...chip} />
      )}
      {node.grows && (
        <Grow
          label={say("Grow from {words}", { words: node.words })}
          onPress={() => send({ do: "grow", node: node.id })}
        />
      )}
      {node.product && node.product.state !== "waiting" && (
        <span class="to-tree-product">
          {layout.hasTail && node.factors && (
            <span>{say("{factors} {equals}", { factors: node.factors, equals: equals(node.product) })}</span>
          )}
          <Blank slot={node.product} send={send} />
        </span>
      )}
    </div>
  );
}

function Branches({ nodes, layout }: { nodes: TreeNode[]; layout: TreeLayout }) {
  const litLast = nodes.toSorted((a, b) => Number(a.lit) - Number(b.lit));
  return (
    <svg aria-hidden="true">
      {litLast.map(({ id, lit, weight }) => (
        <path
          key={id}
          class={classes(lit && "lit", !weight && "unknown")}
          d={layout.spots.get(id)?.line}
          stroke-width={2 + 9 * weight}
        />
      ))}
    </svg>
  );
}

function Sum({ scene, send, hasTail }: TreeProps & { hasTail: boolean }) {
  const { terms, sum, parts } = scene;
  if (!parts.length) return null;
  const adds = sum?.state === "given" || sum?.state === "right";
  const added =
    terms.length > MOST_TERMS
      ? say("{count} paths add up to", { count: terms.length })
      : say("{listed} {text}", { listed: terms.join(" + "), text: sum && equals(sum) });
  return (
    <div class="to-tree-sum">
      {!hasTail &&
        scene.nodes.map(
          ({ words, factors, product }) =>
            factors &&
            product && (
              <p class="to-small">
                {say("{words}: {factors} {equals} {text}", {
                  words,
                  factors,
                  equals: equals(product),
                  text: product.text,
                })}
              </p>
            ),
        )}
      <div class="to-tree-strip" aria-hidden="true">
        0
        <span>
          {parts.map((part) => (
            <i style={{ width: `${100 * part}%` }} />
          ))}
        </span>
        1
      </div>
      <Working slot={sum} send={send}>
        {adds ? (terms.length > 1 ? added : "This path:") : sum && isOpen(sum) && "All the yellow paths:"}
      </Working>
    </div>
  );
}

function Pile({ cards }: { cards: PileCard[] }) {
  if (!cards.length) return null;
  const label = say("{text} of the {count} are there", {
    text: cards.filter((card) => !card.gone).length,
    count: cards.length,
  });
  return (
    <span class="to-tree-pile" role="img" aria-label={label}>
      {cards.map(({ tint, gone }) => (
        <i class={classes(gone && "gone")} style={tinted(tint)} />
      ))}
    </span>
  );
}

export default function Tree(props: TreeProps) {
  const { scene, send } = props;
  const [area, width] = useWidth();
  const layout = layTree(scene.nodes, scene.stages, scene.longest, width);
  const slots = [scene.sum, ...scene.nodes.flatMap((node) => [node.chance, node.product])];
  return (
    <Frame
      kind="to-tree"
      label="A tree of chances"
      frame={scene.frame}
      send={send}
      checks={slots.some((slot) => slot && isOpen(slot))}
      aside={<Pile cards={scene.pile} />}
      buttons={
        scene.grows_at_once && (
          <Button kind="main" onPress={() => send({ do: "grow_all" })}>
            Grow it all
          </Button>
        )
      }
    >
      {scene.facts && (
        <p class="to-row to-small">
          <Pile cards={scene.deck} />
          {scene.facts}
        </p>
      )}
      <div class="to-tree-area" ref={area} style={{ height: `${layout.height}px` }}>
        {width > 0 && (
          <>
            <Branches nodes={scene.nodes} layout={layout} />
            <div class="to-tree-node" style={{ left: "0", top: `${layout.spots.get(ROOT)?.y}px` }}>
              {scene.nodes.length ? (
                <span class="to-tree-root" />
              ) : (
                <>
                  <Grow label="Grow the first branches" onPress={() => send({ do: "grow", node: ROOT })} />
                  Start here
                </>
              )}
            </div>
            {scene.nodes.map((node) => (
              <Node key={node.id} {...props} node={node} layout={layout} />
            ))}
          </>
        )}
      </div>
      <Sum {...props} hasTail={layout.hasTail} />
    </Frame>
  );
}
