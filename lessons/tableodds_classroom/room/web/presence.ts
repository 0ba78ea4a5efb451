// The corner of the bar that says who is working, and whether the room has their work.

import { make } from "../../../tableodds_lessons/work/web/make";
import type { Attendance } from "./attendance";

export function showPresence(holder: HTMLElement, attendance: Attendance, whenAway: string): void {
  const { isAway, isSent, student, problem } = attendance;
  const state = isAway ? whenAway : isSent ? "✓ In class" : problem ? "Not sent" : "Sending…";
  document.body.dataset.room = isAway ? "away" : isSent ? "sent" : "sending";
  holder.className = "to-presence";
  holder.replaceChildren(
    make("b", {}, student.name),
    make("span", { className: isAway || problem ? "away" : "" }, state),
  );
}
