/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View7 from "../room/tables/lobby";
export const views = {
  "tableodds_classroom.room.tables.lobby": View7 satisfies (props: scenes.LobbyProps) => unknown,
};
