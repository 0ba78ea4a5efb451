// The room words its times in the teacher's zone.

import { say } from "../../../../widgets/tableodds_widgets/core/words";

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Says whose time it is, if this device's clock shows another. */
export function zoneNote(timeZone: string): string {
  const now = new Date();
  if (!timeZone || now.toLocaleString("en", { timeZone }) === now.toLocaleString("en")) return "";
  return say("Times are for {text}.", { text: timeZone.split("/").at(-1)?.replaceAll("_", " ") });
}

/** A longer wait would overflow, and end at once. */
export const LONGEST_WAIT_MS = 2 ** 31 - 1;
