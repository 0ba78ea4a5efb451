/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View0 from "../steps/code_form";
export const views = {
  "tableodds_lessons.steps.code_form": View0 satisfies (props: scenes.CodeProps) => unknown,
};
