// Files on their way to and from Python.

import type { Download, Upload } from "../built/scenes";
import { saveBlob } from "./saving";

export function saveFile({ name, text, is_base64 }: Download): void {
  const content = is_base64 ? Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)) : text;
  saveBlob(new Blob([content]), name);
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** A file that is too large goes cut short, for Python to refuse by name. */
export async function readFile(file: File, mostBytes: number): Promise<Upload> {
  const bytes = new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer());
  return { name: file.name, base64: toBase64(bytes) };
}

/** Groups files into messages of about this size at most, since Jupyter limits one message. */
export function inBatches(files: Upload[], size: number): Upload[][] {
  const batches: Upload[][] = [];
  let room = -1;
  for (const file of files) {
    if (file.base64.length > room) {
      batches.push([]);
      room = size;
    }
    batches.at(-1)?.push(file);
    room -= file.base64.length;
  }
  return batches;
}
