/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View22 from "../studio/studio";
export const views = {
  "tableodds_widgets.studio.studio": View22 satisfies (props: scenes.StudioProps) => unknown,
};
