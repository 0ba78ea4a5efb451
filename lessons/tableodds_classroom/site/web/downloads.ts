// Fetch the parts of Python. A download that stalls or breaks off is tried again.

import { say } from "../../../../widgets/tableodds_widgets/core/words";
import { keep, keptCopy } from "./kept";

const STALL_MS = 20_000;
const PAUSES_MS = [1000, 3000];

export interface Manifest {
  /** Each part's address, below the site's front page, and its size. */
  parts: Record<string, [address: string, bytes: number]>;
  /** The archive that has each module which does not come at the start. */
  later: Record<string, string>;
}

type Bytes = Uint8Array<ArrayBuffer>;

export class Downloads {
  readonly manifest: Manifest;
  readonly #root: string;
  readonly #started = new Map<string, Promise<Bytes>>();
  readonly #arrived = new Map<string, Bytes>();
  readonly #counts = new Map<string, number>();
  onProgress: (share: number) => void = () => {};

  constructor(root: string, manifest: Manifest) {
    this.#root = root;
    this.manifest = manifest;
  }

  address(name: string): string {
    return new URL(this.manifest.parts[name]?.[0] ?? name, this.#root).href;
  }

  #size(name: string): number {
    return this.manifest.parts[name]?.[1] ?? 0;
  }

  get(name: string): Promise<Bytes> {
    const started = this.#started.get(name) ?? this.#persist(name);
    this.#started.set(name, started);
    return started;
  }

  async #persist(name: string): Promise<Bytes> {
    for (let tries = 0; ; tries++) {
      try {
        const bytes = await this.#fetch(name, tries ? "reload" : "default");
        this.#arrived.set(name, bytes);
        return bytes;
      } catch (error) {
        if (tries === PAUSES_MS.length) {
          this.#started.delete(name);
          throw error;
        }
        await new Promise((resolve) => setTimeout(resolve, PAUSES_MS[tries]));
      }
    }
  }

  async #fetch(name: string, cache: RequestCache): Promise<Bytes> {
    const stalled = new AbortController();
    const watch = () => setTimeout(() => stalled.abort(new Error("the download stalled")), STALL_MS);
    let timer = watch();
    try {
      this.#count(name, 0);
      const kept = cache === "default" && (await keptCopy(this.address(name)));
      const reply = kept || (await fetch(this.address(name), { cache, signal: stalled.signal }));
      if (!reply.ok || !reply.body) throw new Error(say("{name} is missing from the site", { name }));
      const [reader, bytes] = [reply.body.getReader(), new Uint8Array(this.#size(name))];
      let count = 0;
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(timer);
        timer = watch();
        if (count + part.value.length <= bytes.length) bytes.set(part.value, count);
        count += part.value.length;
        this.#count(name, count);
      }
      if (count !== bytes.length) throw new Error(say("{name} did not arrive whole", { name }));
      if (!kept) keep(this.address(name), new Response(bytes));
      return bytes;
    } finally {
      clearTimeout(timer);
    }
  }

  #count(name: string, count: number): void {
    this.#counts.set(name, count);
    const total = [...this.#counts.keys()].reduce((sum, each) => sum + this.#size(each), 0);
    this.onProgress([...this.#counts.values()].reduce((sum, each) => sum + each, 0) / total);
    if ([...this.#counts].every(([each, sofar]) => sofar === this.#size(each))) this.#counts.clear();
  }

  /** An import cannot wait for a promise, and a worker may block. */
  now(name: string): Bytes {
    const arrived = this.#arrived.get(name);
    if (arrived) return arrived;
    const request = new XMLHttpRequest();
    request.responseType = "arraybuffer";
    request.open("GET", this.address(name), false);
    request.send();
    if (request.response?.byteLength !== this.#size(name)) throw new Error(`status ${request.status}`);
    return new Uint8Array(request.response);
  }

  /** Parts come gzipped, since a plain web space may neither compress them nor know their types. */
  async unzipped(name: string, type = "application/octet-stream"): Promise<string> {
    const stream = new Blob([await this.get(name)]).stream().pipeThrough(new DecompressionStream("gzip"));
    return URL.createObjectURL(await new Response(stream, { headers: { "Content-Type": type } }).blob());
  }
}
