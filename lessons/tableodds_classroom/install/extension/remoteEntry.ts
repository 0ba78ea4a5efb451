// What JupyterLab loads: the small contract of its module federation. Browsers keep this file for
// a year, so it must go on calling plugin.js in the same way; the query keeps that one fresh.

import type { Jupyters, Modules, Own } from "./jupyter";
import type * as plugin from "./plugin";

type Versions<Module> = Record<string, { loaded?: boolean; get(): Promise<() => Module> }>;
type Shared = { [Name in keyof Modules]: Versions<Modules[Name]> };

declare global {
  var _JUPYTERLAB: Record<string, object> | undefined;
}

const [here, now] = [(document.currentScript as HTMLScriptElement).src, Date.now()];
let shared: Shared;
const own: Own = (name) => new URL(`${name}?${now}`, here).href;
const jupyters: Jupyters = async (name) => {
  const versions = Object.values<Shared[typeof name][string]>(shared[name] as never);
  const version = versions.find((each) => each.loaded) ?? versions[0];
  if (!version) throw new Error(`This Jupyter lacks ${name}.`);
  return (await version.get())() as never;
};

globalThis._JUPYTERLAB ??= {};
globalThis._JUPYTERLAB.tableodds = {
  init(scope: Shared) {
    shared = scope;
  },
  async get() {
    const { makePlugin }: typeof plugin = await import(own("plugin.js"));
    const made = await makePlugin(own, jupyters);
    return () => ({ __esModule: true, default: made });
  },
};
