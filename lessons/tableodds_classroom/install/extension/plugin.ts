// Equips each notebook that uses tableodds.

import type { JupyterFrontEndPlugin } from "@jupyterlab/application";
import type { INotebookTracker, NotebookPanel } from "@jupyterlab/notebook";
import type { Contents } from "@jupyterlab/services";
import { guardDownloads } from "../../../../widgets/tableodds_widgets/core/saving";
import { make } from "../../../tableodds_lessons/work/web/make";
import { Bar } from "./bar";
import { freshCopy, nameOf } from "./copies";
import type { Jupyters, Own } from "./jupyter";
import { KernelFiles } from "./kernel_files";
import { isOfTheCourse } from "./names";
import { keepEdits, run } from "./running";
import { showSavedText } from "./saved_outputs";
import { hasSteps, Stepper } from "./stepper";
import { Views } from "./views";
import "../../../../widgets/tableodds_widgets/built/tokens.css";
import "./style.css";

/** The page's "tableodds" option. */
interface Options {
  /** Notebooks that start by themselves. No other notebook is ever run unasked. */
  run?: string[];
  /** "code", "page" or "projector", unless the address has ?view=. */
  view?: string;
  /** Whether this is the browser-only site. */
  site?: boolean;
  /** There, the address of each notebook's own page. */
  pages?: Record<string, string>;
}

export async function makePlugin(own: Own, jupyters: Jupyters): Promise<JupyterFrontEndPlugin<void>> {
  const [{ PageConfig }, notebook, { Widget }] = await Promise.all([
    jupyters("@jupyterlab/coreutils"),
    jupyters("@jupyterlab/notebook"),
    jupyters("@lumino/widgets"),
  ]);
  const options: Options = JSON.parse(PageConfig.getOption("tableodds") || "{}");
  const kernelFiles = options.site ? new KernelFiles(PageConfig) : null;
  document.head.append(make("link", { rel: "stylesheet", href: own("plugin.css") }));
  guardDownloads();
  await kernelFiles?.chooseDrive(PageConfig);

  async function equip(panel: NotebookPanel, contents: Contents.IManager): Promise<void> {
    await panel.context.ready;
    const sources = panel.context.model.sharedModel.cells.map((cell) => cell.source);
    if (!sources.some((source) => /^(from|import) tableodds/m.test(source))) return;
    const startsItself = options.run?.includes(panel.context.path);
    const bar = new Bar(panel, new Widget());
    const runAll = () => run(panel, notebook.NotebookActions, bar);

    const page = options.pages?.[panel.context.path];
    if (options.site)
      bar.link(
        page ? "The lesson's page" : "All lessons",
        `${PageConfig.getBaseUrl()}${page ?? "index.html"}`,
        "back",
      );
    bar.button("Run all", runAll).classList.add("to-run");
    const views = new Views(panel, bar, Boolean(options.site));
    if (isOfTheCourse(nameOf(panel))) {
      bar.button("Fresh copy", async () => {
        const copy = await freshCopy(panel, contents, own);
        if (startsItself) await runAll();
        bar.say(`This page is as new, with your answers. The old page is kept as ${copy}.`);
      });
    }
    if (kernelFiles) for (const { button } of [kernelFiles.copy, kernelFiles.signIn]) bar.add(button);
    showSavedText(panel);
    kernelFiles?.onProblem((text) => bar.warnForGood(text));
    const usual = (startsItself && options.view) || (hasSteps(panel) ? "page" : "code");
    views.show(new URLSearchParams(location.search).get("view") ?? usual);
    new Stepper(panel, bar);
    if (!startsItself) return;
    panel.addClass("to-started");
    keepEdits(panel);
    await panel.revealed;
    await bar.attempt(runAll);
    await views.fitWhenDrawn();
  }

  return {
    id: "tableodds:lessons",
    description: "Runs a lesson step by step, hides its code, projects it, and gets a fresh copy.",
    autoStart: true,
    requires: [notebook.INotebookTracker],
    activate(app, notebooks: INotebookTracker) {
      const { contents } = app.serviceManager;
      kernelFiles?.serve(contents);
      if (kernelFiles && !location.pathname.includes("/notebooks/")) {
        const who = make("div", { className: "to-bar" }, "Files of ", kernelFiles.signIn.button);
        app.shell.add(new Widget({ node: Object.assign(who, { id: "tableodds-who" }) }), "top", {
          rank: 20_000,
        });
      }
      notebooks.forEach((panel) => void equip(panel, contents));
      notebooks.widgetAdded.connect((_, panel) => equip(panel, contents));
    },
  };
}
