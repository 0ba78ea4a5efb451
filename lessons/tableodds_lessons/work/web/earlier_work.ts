// Sites once kept work in JupyterLite's drive, for nobody in particular. It is copied, and stays there.

import { openDB } from "idb";
import { type Store, type Student, WORK_FOLDER } from "./store";

const EARLIER = "earlier";

/** A file as JupyterLite stores it, and as Jupyter's contents interface gives it. */
export interface DriveFile {
  path: string;
  type: string;
  format: string | null;
  content: unknown;
}

export function bytesOf({ format, content }: DriveFile): Uint8Array {
  if (content == null) throw new Error("it has no content");
  if (format === "base64") return Uint8Array.from(atob(String(content)), (letter) => letter.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : String(content));
}

async function driveFiles(base: string): Promise<DriveFile[]> {
  let isThere = true;
  const opening = openDB(`JupyterLite Storage - ${base}`, undefined, {
    upgrade(_database, _from, _to, change) {
      isThere = false;
      change.done.catch(() => {}); // as it is meant to
      change.abort(); // looking must not make an empty drive
    },
  });
  const drive = await opening.catch((error) => (isThere ? Promise.reject(error) : null));
  const work = IDBKeyRange.bound(WORK_FOLDER, `${WORK_FOLDER}\uffff`);
  const files = drive?.objectStoreNames.contains("files") ? await drive.getAll("files", work) : [];
  drive?.close();
  return files.filter((file: DriveFile) => file.type !== "directory");
}

/** Returns the students, with one more for any earlier work. A copy that was cut short goes on. */
export async function withEarlierWork(store: Store): Promise<Student[]> {
  const copied = new Set((await store.files(EARLIER)).map((file) => file.path));
  for (const file of await driveFiles(store.base)) {
    const owner = { id: EARLIER, name: "", at: Date.now() };
    if (!copied.has(file.path)) await store.save(owner, { path: file.path, bytes: bytesOf(file) });
  }
  return store.students();
}

export const isEarlier = (student: Student) => student.id === EARLIER;
