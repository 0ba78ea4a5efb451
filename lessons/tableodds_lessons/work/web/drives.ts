// JupyterLite keeps uploads and changed notebooks in a drive, which is a database of the browser's.
// Each student has their own.

import { openDB } from "idb";
import { say } from "../../../../widgets/tableodds_widgets/core/words";

/** A file as JupyterLite stores it, and as Jupyter's contents interface gives it. */
export interface DriveFile {
  name: string;
  path: string;
  type: string;
  format: string | null;
  content: unknown;
}

/** The one that JupyterLite would use for everybody, and that earlier sites did use. */
export const commonDrive = (base: string) => say("JupyterLite Storage - {base}", { base });

export const driveOf = (base: string, student: { id: string; hasCommonDrive?: boolean }) =>
  student.hasCommonDrive ? commonDrive(base) : `${commonDrive(base)} ${student.id}`;

export function bytesOf({ format, content }: DriveFile): Uint8Array {
  if (content == null) throw new Error("it has no content");
  if (format === "base64") return Uint8Array.from(atob(String(content)), (letter) => letter.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : String(content));
}

export async function driveFiles(name: string, paths?: IDBKeyRange): Promise<DriveFile[]> {
  let isThere = true;
  const opening = openDB(name, undefined, {
    upgrade(_database, _from, _to, change) {
      isThere = false;
      change.done.catch(() => {}); // as it is meant to
      change.abort(); // looking must not make an empty drive
    },
  });
  const drive = await opening.catch((error) => (isThere ? Promise.reject(error) : null));
  const files = drive?.objectStoreNames.contains("files") ? await drive.getAll("files", paths) : [];
  drive?.close();
  return files;
}

/** A file whose name is taken in the other drive gets the name of a copy. */
export async function copyDrive(from: string, to: string, copyName: (path: string, n: number) => string) {
  const files = await driveFiles(from);
  if (!files.length) return;
  const drive = await openDB(to, undefined, { upgrade: (made) => made.createObjectStore("files") });
  for (const file of files) {
    let path = file.path;
    for (let number = 1; file.type !== "directory" && (await drive.getKey("files", path)); number++)
      path = copyName(file.path, number);
    await drive.put("files", { ...file, path, name: path.replace(/.*\//, "") }, path);
  }
  drive.close();
}
