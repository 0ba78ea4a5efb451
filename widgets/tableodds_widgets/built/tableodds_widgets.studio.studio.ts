/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View23 from "../studio/studio";
export const views = {
  "tableodds_widgets.studio.studio": View23 satisfies (props: scenes.StudioProps) => unknown,
};
