/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View32 from "../studio/studio";
export const views = {
  "tableodds_widgets.studio.studio": View32 satisfies (props: scenes.StudioProps) => unknown,
};
