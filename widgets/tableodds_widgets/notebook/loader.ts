// All that each widget carries. It starts the shared scripts, once in a page, and shows its view.

import type { Model } from "../core/link";
import { type Script, withScript } from "../core/script";

interface Context {
  model: Model;
  el: HTMLElement;
  host: { getModel(name: string): Promise<{ get(name: "source"): string }> };
}

declare global {
  var tableoddsScripts: Record<string, Promise<Script>> | undefined;
}

async function start(name: string, { host }: Context, base?: Script): Promise<Script> {
  const source = (await host.getModel(name)).get("source");
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const { default: run } = await import(address);
  URL.revokeObjectURL(address);
  return withScript(run, base);
}

/** anywidget drops the listener with which ipywidgets follows add_class and remove_class. */
function followClasses({ model, el }: Context): void {
  let before: string[] = [];
  const update = () => {
    el.classList.remove(...before);
    before = model.get("_dom_classes") ?? [];
    el.classList.add(...before);
  };
  model.on("change:_dom_classes", update);
  update();
}

async function render(context: Context) {
  followClasses(context);
  globalThis.tableoddsScripts ??= {};
  const started = globalThis.tableoddsScripts;
  let script: Script | undefined;
  for (const name of context.model.get("_scripts")) {
    started[name] ??= start(name, context, script);
    script = await started[name];
  }
  const view = script?.views[context.model.get("_view")];
  if (!script || !view) throw new Error("This widget has no view. Restart the kernel, and run all.");
  return script.mount(context.model, context.el, view);
}

export default { render };
