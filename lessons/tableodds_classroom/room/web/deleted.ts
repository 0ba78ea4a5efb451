// When a teacher deletes a class, its students' work leaves this browser too.

import type { Store, Student } from "../../../tableodds_lessons/work/web/store";

const KEYS_AT_ONCE = 100;

/** A pair's work is kept under both their keys. */
const keysOf = (student: Student) => student.id.split(" ").slice(1);

export async function eraseDeleted(root: URL, store: Store): Promise<void> {
  const students = (await store.everybody()).filter((each) => each.isInRoom);
  const keys = [...new Set(students.flatMap(keysOf))];
  while (keys.length) {
    const asked = new URLSearchParams({ keys: keys.splice(0, KEYS_AT_ONCE).join(",") });
    const gone: string[] = (await (await fetch(new URL(`deleted?${asked}`, root))).json()).keys;
    for (const student of students.filter((each) => keysOf(each).some((key) => gone.includes(key)))) {
      for (const name of Object.keys(localStorage))
        if (name.startsWith("tableodds unsent ") && name.endsWith(student.id)) localStorage.removeItem(name);
      await store.erase(student.id);
    }
  }
}
