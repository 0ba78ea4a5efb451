/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View0 from "../gradebook/hand_in_reader";
export const views = {
  "tableodds_classroom.gradebook.hand_in_reader": View0 satisfies (props: scenes.HandInReaderProps) => unknown,
};
