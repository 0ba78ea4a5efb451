/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View6 from "../steps/strategy_lab";
export const views = {
  "tableodds_lessons.steps.strategy_lab": View6 satisfies (props: scenes.StrategyProps) => unknown,
};
