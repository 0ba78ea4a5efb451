/* Written by widgets/tools/build.py. Change its sources, not this file. */
import type * as scenes from "./scenes";
import View1 from "../steps/hand_in";
import View2 from "../steps/hand_in_all";
import View3 from "../steps/joining";
import View4 from "../steps/question_forms";
import View5 from "../steps/ready";
export const views = {
  "tableodds_lessons.steps.hand_in": View1 satisfies (props: scenes.HandInProps) => unknown,
  "tableodds_lessons.steps.hand_in_all": View2 satisfies (props: scenes.HandInAllProps) => unknown,
  "tableodds_lessons.steps.joining": View3 satisfies (props: scenes.JoinProps) => unknown,
  "tableodds_lessons.steps.question_forms": View4 satisfies (props: scenes.QuestionProps) => unknown,
  "tableodds_lessons.steps.ready": View5 satisfies (props: scenes.ReadyProps) => unknown,
};
