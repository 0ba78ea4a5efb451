// Stands in for Pyodide's loader in the notebook's kernel, and mirrors its folder to the page. The
// other end is the extension's kernel_files.ts.

import { say } from "../../../../widgets/tableodds_widgets/core/words";
import { causeOf } from "../../../tableodds_lessons/work/web/make";
import type { FromKernel, ToKernel } from "../../install/extension/kernel_messages";
import { Downloads, type Manifest } from "./downloads";
import { Folder } from "./files";
import { type Options, startPython } from "./runtime";

export async function loadPyodide({
  channel,
  manifest,
  ...options
}: Options & { channel: string; manifest: Manifest }) {
  const page = new BroadcastChannel(channel);
  try {
    const downloads = new Downloads(new URL("..", import.meta.url).href, manifest);
    const { pyodide, boot } = await startPython(downloads, ["start", "views", "library", "jupyter"], {
      ...options,
      env: { ...options.env, TABLEODDS_STUDENT: "" },
    });
    boot.prepare_notebook();
    await mirror(pyodide.FS, page);
    return pyodide;
  } catch (error) {
    const text = say(
      "Python could not start ({causeOf}). Check the connection and reload. If that fails, try a newer browser.",
      { causeOf: causeOf(error) },
    );
    // Throwing ends this worker, and a message that is still on its way with it.
    await new Promise((heard) => {
      page.onmessage = heard;
      page.postMessage({ do: "problem", text } satisfies FromKernel);
    });
    throw error;
  }
}

function mirror(FS: unknown, page: BroadcastChannel): Promise<void> {
  const known = new Map<string, Uint8Array>(); // what the page holds, as far as this kernel knows
  const writtenSinceAsking = new Set<string>();
  const tell = (message: FromKernel) => page.postMessage(message);
  const send = () => {
    for (const { path, bytes } of folder.take()) {
      tell({ do: "write", path, bytes, before: known.get(path) });
      known.set(path, bytes);
      writtenSinceAsking.add(path);
    }
  };
  const folder = new Folder(FS, () => queueMicrotask(send)); // once Python has finished with the file
  const ask = () => {
    writtenSinceAsking.clear();
    tell({ do: "read" });
  };
  return new Promise((loaded) => {
    page.onmessage = ({ data }: MessageEvent<ToKernel>) => {
      if (!data.files) return ask();
      const files = data.files.filter((file) => !writtenSinceAsking.has(file.path));
      folder.put(files);
      for (const { path, bytes } of files) known.set(path, bytes);
      loaded();
    };
    ask();
  });
}
