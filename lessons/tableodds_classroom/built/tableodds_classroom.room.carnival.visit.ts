/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View1 from "../room/carnival/visit";
export const views = {
  "tableodds_classroom.room.carnival.visit": View1 satisfies (props: scenes.CarnivalProps) => unknown,
};
