// Jupyter's modules come from the page at run time. Only their types come from npm.

import type * as coreutils from "@jupyterlab/coreutils";
import type * as notebook from "@jupyterlab/notebook";
import type * as widgets from "@lumino/widgets";

export interface Modules {
  "@jupyterlab/coreutils": typeof coreutils;
  "@jupyterlab/notebook": typeof notebook;
  "@lumino/widgets": typeof widgets;
}

export type Jupyters = <Name extends keyof Modules>(name: Name) => Promise<Modules[Name]>;

/** Returns the address of one of the extension's own files. */
export type Own = (name: string) => string;

export const isMissing = (error: unknown) => (error as { response?: Response }).response?.status === 404;
