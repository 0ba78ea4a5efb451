/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View2 from "../room/carnival/visit";
export const views = {
  "tableodds_classroom.room.carnival.visit": View2 satisfies (props: scenes.CarnivalProps) => unknown,
};
