// What passes between the page and the site's Python, which runs in a worker.

import type { StoredFile, Written } from "../../../tableodds_lessons/work/web/store";

export type FromKernel = { do: "read" } | ({ do: "write" } & Written) | { do: "problem"; text: string };

/** Without files, it asks the kernel to ask again. */
export interface ToKernel {
  files?: StoredFile[];
}
