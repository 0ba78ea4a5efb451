// A built script is a function that is given `require`, so that it can use those started before it.

import type { mount, View } from "./mount";

export interface Script {
  views: Record<string, View>;
  mount: typeof mount;
  shared: Record<string, unknown>;
}

export function withScript(run: (require: (module: string) => unknown) => Script, base?: Script): Script {
  return { ...base, ...run((module) => base?.shared[module]) };
}
