// What JupyterLab loads: the small contract of its module federation. Browsers keep this file for
// a year, so it must go on calling plugin.js in the same way; the query keeps that one fresh.

import type { Jupyters, Modules, Own } from "./jupyter";
import type * as plugin from "./plugin";

type Editions<Module> = Record<string, { loaded?: boolean; get(): Promise<() => Module> }>;
type Shared = { [Name in keyof Modules]: Editions<Modules[Name]> };

declare global {
  var _JUPYTERLAB: Record<string, object> | undefined;
}

const [here, now] = [(document.currentScript as HTMLScriptElement).src, Date.now()];
let shared: Shared;
const own: Own = (name) => new URL(`${name}?${now}`, here).href;
const jupyters: Jupyters = async (name) => {
  const editions = Object.values<Shared[typeof name][string]>(shared[name] as never);
  const edition = editions.find((each) => each.loaded) ?? editions[0];
  if (!edition) throw new Error(`This Jupyter lacks ${name}.`);
  return (await edition.get())() as never;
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
