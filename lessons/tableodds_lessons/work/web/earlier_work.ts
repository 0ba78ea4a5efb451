// Sites once kept work and files in one drive, for nobody in particular. Nothing is taken out of it.

import { bytesOf, commonDrive, driveFiles } from "./drives";
import { type Store, type Student, WORK_FOLDER } from "./store";

const EARLIER_LABELS: Record<string, string> = {
  earlier: "Earlier work, with no name",
  "earlier files": "Earlier uploads and notebooks",
};

/** Returns the students, with one more for any earlier work. A copy that was cut short goes on. */
export async function withEarlierWork(store: Store): Promise<Student[]> {
  const copied = new Set((await store.files("earlier")).map((file) => file.path));
  const isGiven = (await store.everybody()).some((each) => each.hasCommonDrive);
  const work = IDBKeyRange.bound(WORK_FOLDER, `${WORK_FOLDER}\uffff`);
  const found = await driveFiles(commonDrive(store.base), isGiven ? work : undefined);
  const files = found.filter((file) => file.type !== "directory");
  const isWork = (path: string) => path.startsWith(WORK_FOLDER);
  for (const file of files.filter(({ path }) => isWork(path) && !copied.has(path)))
    await store.save({ id: "earlier", name: "", at: Date.now() }, { path: file.path, bytes: bytesOf(file) });
  if (!files.every(({ path }) => isWork(path))) await giveCommonDrive(store);
  return store.students();
}

/** Where several have worked, nothing tells whose each file is. */
async function giveCommonDrive(store: Store): Promise<void> {
  const [only, ...others] = await store.students();
  const owner = only && !others.length ? only : { id: "earlier files", name: "", at: Date.now() };
  await store.enrol({ ...owner, hasCommonDrive: true });
}

export const earlierLabel = (student: Student) => EARLIER_LABELS[student.id];
