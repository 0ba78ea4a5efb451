// What passes between the page and the site's Python, which runs in a worker.

export interface StoredFile {
  path: string;
  bytes: Uint8Array;
}

/** `before` is what this kernel last saw there. Anything else is another tab's, and is kept. */
export interface Written extends StoredFile {
  before?: Uint8Array;
}

export type FromKernel = { do: "read" } | ({ do: "write" } & Written) | { do: "problem"; text: string };

/** Without files, it asks the kernel to ask again. */
export interface ToKernel {
  files?: StoredFile[];
}
