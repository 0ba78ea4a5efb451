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
import View8 from "../explorers/card_flips";
import View9 from "../explorers/chain_play";
import View10 from "../explorers/deck_graph";
import View12 from "../explorers/graph_compare";
import View13 from "../explorers/guess_chart";
import View14 from "../explorers/long_runs";
import View15 from "../explorers/martins_walk";
import View16 from "../explorers/outcome_table";
import View17 from "../explorers/rule_sliders";
import View18 from "../explorers/sampler";
import View19 from "../explorers/tally_grid";
import View20 from "../explorers/throws";
import View21 from "../explorers/tree";
import View22 from "../explorers/two_way_table";
export const views = {
  "tableodds_widgets.boards.event_boards.board": View0 satisfies (props: scenes.EventBoardsProps) => unknown,
  "tableodds_widgets.boards.goods_circle.board": View3 satisfies (props: scenes.GoodsCircleProps) => unknown,
  "tableodds_widgets.boards.model.board": View4 satisfies (props: scenes.ModelProps) => unknown,
  "tableodds_widgets.boards.plain.board": View5 satisfies (props: scenes.PlainProps) => unknown,
  "tableodds_widgets.boards.village.board": View6 satisfies (props: scenes.VillageProps) => unknown,
  "tableodds_widgets.explorers.card_flips": View8 satisfies (props: scenes.CardFlipsProps) => unknown,
  "tableodds_widgets.explorers.chain_play": View9 satisfies (props: scenes.ChainProps) => unknown,
  "tableodds_widgets.explorers.deck_graph": View10 satisfies (props: scenes.DeckGraphProps) => unknown,
  "tableodds_widgets.explorers.graph_compare": View12 satisfies (props: scenes.GraphProps) => unknown,
  "tableodds_widgets.explorers.guess_chart": View13 satisfies (props: scenes.GuessProps) => unknown,
  "tableodds_widgets.explorers.long_runs": View14 satisfies (props: scenes.LongRunsProps) => unknown,
  "tableodds_widgets.explorers.martins_walk": View15 satisfies (props: scenes.MartinsWalkProps) => unknown,
  "tableodds_widgets.explorers.outcome_table": View16 satisfies (props: scenes.OutcomeProps) => unknown,
  "tableodds_widgets.explorers.rule_sliders": View17 satisfies (props: scenes.RuleSlidersProps) => unknown,
  "tableodds_widgets.explorers.sampler": View18 satisfies (props: scenes.SamplerProps) => unknown,
  "tableodds_widgets.explorers.tally_grid": View19 satisfies (props: scenes.TallyGridProps) => unknown,
  "tableodds_widgets.explorers.throws": View20 satisfies (props: scenes.ThrowsProps) => unknown,
  "tableodds_widgets.explorers.tree": View21 satisfies (props: scenes.TreeProps) => unknown,
  "tableodds_widgets.explorers.two_way_table": View22 satisfies (props: scenes.TwoWayProps) => unknown,
};
