// What another package's views may use. They import it as "tableodds-widgets", and share this copy.

export * from "./controls";
export * from "./files";
export * from "./layout";
export * from "./mount";
