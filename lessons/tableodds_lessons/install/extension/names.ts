// What files are called.

/** Returns a name such as game.old-1.json, as the Python side does. */
export const copyName = (path: string, number: number, why = "old") =>
  path.replace(/(\.[^./]+)?$/, `.${why}-${number}$1`);

export const isOfTheCourse = (name: string) => /^(\d\d|play)-[a-z-]+\.ipynb$/.test(name);
