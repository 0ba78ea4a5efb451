/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
export { mount } from "../core/mount";
import * as shared0 from "preact/hooks";
import * as shared1 from "preact/jsx-runtime";
import * as shared2 from "../core/toolkit";
export const shared = { "preact/hooks": shared0, "preact/jsx-runtime": shared1, "tableodds-widgets": shared2 };
import View0 from "../boards/event_boards/board";
import View3 from "../boards/goods_circle/board";
import View4 from "../boards/model/board";
import View5 from "../boards/plain/board";
import View6 from "../boards/village/board";
import View8 from "../explorers/bell";
import View9 from "../explorers/bluff_habits";
import View10 from "../explorers/bluffing";
import View11 from "../explorers/card_flips";
import View12 from "../explorers/chain_play";
import View13 from "../explorers/chance_scale";
import View14 from "../explorers/deck_graph";
import View16 from "../explorers/graph_compare";
import View17 from "../explorers/guess_chart";
import View18 from "../explorers/line_ups";
import View19 from "../explorers/long_runs";
import View20 from "../explorers/martins_walk";
import View21 from "../explorers/outcome_table";
import View22 from "../explorers/rule_sliders";
import View23 from "../explorers/sampler";
import View24 from "../explorers/secret_deck";
import View25 from "../explorers/tally_grid";
import View26 from "../explorers/three_cards";
import View27 from "../explorers/throws";
import View28 from "../explorers/tree";
import View30 from "../explorers/two_way_table";
import View31 from "../explorers/venn";
export const views = {
  "tableodds_widgets.boards.event_boards.board": View0 satisfies (props: scenes.EventBoardsProps) => unknown,
  "tableodds_widgets.boards.goods_circle.board": View3 satisfies (props: scenes.GoodsCircleProps) => unknown,
  "tableodds_widgets.boards.model.board": View4 satisfies (props: scenes.ModelProps) => unknown,
  "tableodds_widgets.boards.plain.board": View5 satisfies (props: scenes.PlainProps) => unknown,
  "tableodds_widgets.boards.village.board": View6 satisfies (props: scenes.VillageProps) => unknown,
  "tableodds_widgets.explorers.bell": View8 satisfies (props: scenes.BellProps) => unknown,
  "tableodds_widgets.explorers.bluff_habits": View9 satisfies (props: scenes.HabitsProps) => unknown,
  "tableodds_widgets.explorers.bluffing": View10 satisfies (props: scenes.BluffProps) => unknown,
  "tableodds_widgets.explorers.card_flips": View11 satisfies (props: scenes.CardFlipsProps) => unknown,
  "tableodds_widgets.explorers.chain_play": View12 satisfies (props: scenes.ChainProps) => unknown,
  "tableodds_widgets.explorers.chance_scale": View13 satisfies (props: scenes.ScaleProps) => unknown,
  "tableodds_widgets.explorers.deck_graph": View14 satisfies (props: scenes.DeckGraphProps) => unknown,
  "tableodds_widgets.explorers.graph_compare": View16 satisfies (props: scenes.GraphProps) => unknown,
  "tableodds_widgets.explorers.guess_chart": View17 satisfies (props: scenes.GuessProps) => unknown,
  "tableodds_widgets.explorers.line_ups": View18 satisfies (props: scenes.LineUpsProps) => unknown,
  "tableodds_widgets.explorers.long_runs": View19 satisfies (props: scenes.LongRunsProps) => unknown,
  "tableodds_widgets.explorers.martins_walk": View20 satisfies (props: scenes.MartinsWalkProps) => unknown,
  "tableodds_widgets.explorers.outcome_table": View21 satisfies (props: scenes.OutcomeProps) => unknown,
  "tableodds_widgets.explorers.rule_sliders": View22 satisfies (props: scenes.RuleSlidersProps) => unknown,
  "tableodds_widgets.explorers.sampler": View23 satisfies (props: scenes.SamplerProps) => unknown,
  "tableodds_widgets.explorers.secret_deck": View24 satisfies (props: scenes.SecretDeckProps) => unknown,
  "tableodds_widgets.explorers.tally_grid": View25 satisfies (props: scenes.TallyGridProps) => unknown,
  "tableodds_widgets.explorers.three_cards": View26 satisfies (props: scenes.ThreeCardsProps) => unknown,
  "tableodds_widgets.explorers.throws": View27 satisfies (props: scenes.ThrowsProps) => unknown,
  "tableodds_widgets.explorers.tree": View28 satisfies (props: scenes.TreeProps) => unknown,
  "tableodds_widgets.explorers.two_way_table": View30 satisfies (props: scenes.TwoWayProps) => unknown,
  "tableodds_widgets.explorers.venn": View31 satisfies (props: scenes.VennProps) => unknown,
};
