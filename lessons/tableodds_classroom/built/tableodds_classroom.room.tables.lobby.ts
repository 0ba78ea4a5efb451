/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View10 from "../room/tables/lobby";
export const views = {
  "tableodds_classroom.room.tables.lobby": View10 satisfies (props: scenes.LobbyProps) => unknown,
};
