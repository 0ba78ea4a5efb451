// The student's page runs its Python here, so that the page stays alive and can stop it.

import { causeOf } from "../../../tableodds_lessons/work/web/make";
import type { StoredFile } from "../../../tableodds_lessons/work/web/store";
import { Downloads, type Manifest } from "./downloads";
import { Folder } from "./files";
import { startPython } from "./runtime";

export type Job = { do: "run"; cell: number; source: string } | { do: "act"; name: string; message: string };

export type Request =
  | { do: "start"; root: string; manifest: Manifest }
  | { do: "fetch"; names: string[] }
  | (Job & { files: StoredFile[]; student: string });

export interface Outcome {
  news: string;
  written: StoredFile[];
}

export type Reply = { id: number; outcome?: Outcome; problem?: string } | { share: number };

interface Runner {
  run(cell: number, source: string): string;
  act(name: string, message: string): string;
  greet(student: string): void;
}

let downloads: Downloads;
let python: { folder: Folder; runner: Runner };

async function answer(request: Request): Promise<Outcome | undefined> {
  if (request.do === "start") {
    downloads = new Downloads(request.root, request.manifest);
    downloads.onProgress = (share) => postMessage({ share } satisfies Reply);
    const { pyodide } = await startPython(downloads, ["start"]);
    python = {
      folder: new Folder(pyodide.FS),
      runner: pyodide.pyimport("tableodds_lessons.steps.runner").Runner(),
    };
  } else if (request.do === "fetch") {
    await Promise.all(request.names.map((name) => downloads.get(name)));
  } else {
    const { folder, runner } = python;
    folder.put(request.files);
    runner.greet(request.student);
    const news =
      request.do === "run"
        ? runner.run(request.cell, request.source)
        : runner.act(request.name, request.message);
    return { news, written: folder.take() };
  }
}

// A student's code can reach all that this script can, and every lesson's work is in that store.
for (const name of ["indexedDB", "Worker"])
  for (let holder = self; holder; holder = Object.getPrototypeOf(holder))
    Reflect.deleteProperty(holder, name);

self.onmessage = ({ data: { id, request } }: MessageEvent<{ id: number; request: Request }>) =>
  answer(request).then(
    (outcome) => postMessage({ id, outcome } satisfies Reply),
    (error) => postMessage({ id, problem: causeOf(error) } satisfies Reply),
  );
