/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View9 from "../room/projector";
export const views = {
  "tableodds_classroom.room.projector": View9 satisfies (props: scenes.ProjectorProps) => unknown,
};
