/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View3 from "../room/desk";
export const views = {
  "tableodds_classroom.room.desk": View3 satisfies (props: scenes.DeskProps) => unknown,
};
