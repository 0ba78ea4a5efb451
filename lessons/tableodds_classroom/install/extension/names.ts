// What files are called.

export const isOfTheCourse = (name: string) => /^(\d\d|play)-[a-z-]+\.ipynb$/.test(name);
