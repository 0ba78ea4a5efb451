/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View0 from "../gradebook/hand_in_reader";
import View1 from "../languages/speaker";
export const views = {
  "tableodds_classroom.gradebook.hand_in_reader": View0 satisfies (props: scenes.HandInReaderProps) => unknown,
  "tableodds_classroom.languages.speaker": View1 satisfies (props: scenes.SpeakerProps) => unknown,
};
