/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View2 from "../room/desk";
export const views = {
  "tableodds_classroom.room.desk": View2 satisfies (props: scenes.DeskProps) => unknown,
};
