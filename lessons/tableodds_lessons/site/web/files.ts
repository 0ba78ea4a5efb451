// Mirrors Python's working folder to the page, which stores it. The other end is the extension's
// kernel_files.ts. Deleting a file in Python does not delete the stored one.

import type { FromKernel, StoredFile, ToKernel } from "../../install/extension/kernel_messages";

const HOME = "/lessons";

/** The part of Emscripten's file system that we use. */
export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  trackingDelegate: {
    onWriteToFile?: (path?: string) => void;
    onMovePath?: (from: string, to: string) => void;
  };
}

export function mirror(FS: FileSystem, page: BroadcastChannel): Promise<void> {
  const known = new Map<string, Uint8Array>(); // what the page holds, as far as this kernel knows
  const [touched, writtenSinceAsking] = [new Set<string>(), new Set<string>()];
  let isCopying = false;

  const tell = (message: FromKernel) => page.postMessage(message);
  const send = () => {
    for (const full of touched) {
      if (!FS.analyzePath(full).exists) continue; // a draft, since moved into place
      const [path, bytes] = [full.slice(HOME.length + 1), FS.readFile(full)];
      tell({ do: "write", path, bytes, before: known.get(path) });
      known.set(path, bytes);
      writtenSinceAsking.add(path);
    }
    touched.clear();
  };
  const touch = (full?: string) => {
    if (isCopying || !full?.startsWith(`${HOME}/`) || full.includes("__pycache__")) return;
    if (!touched.size) queueMicrotask(send); // once Python has finished with the file
    touched.add(full);
  };
  const ask = () => {
    writtenSinceAsking.clear();
    tell({ do: "read" });
  };
  const receive = (files: StoredFile[]) => {
    isCopying = true;
    for (const { path, bytes } of files.filter((file) => !writtenSinceAsking.has(file.path))) {
      FS.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
      FS.writeFile(`${HOME}/${path}`, bytes);
      known.set(path, bytes);
    }
    isCopying = false;
  };

  FS.mkdirTree(HOME);
  FS.chdir(HOME);
  FS.trackingDelegate.onWriteToFile = touch;
  FS.trackingDelegate.onMovePath = (_, to) => touch(to);
  return new Promise((loaded) => {
    page.onmessage = ({ data }: MessageEvent<ToKernel>) => (data.files ? loaded(receive(data.files)) : ask());
    ask();
  });
}
