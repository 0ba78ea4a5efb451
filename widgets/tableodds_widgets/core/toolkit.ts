// What another package's views may use. They import it as "tableodds-widgets", and share this copy.

export { once } from "../boards/frame/actions";
export { Art } from "../pieces/art";
export { OneGo } from "../pieces/go";
export { tinted, Wheel } from "../pieces/luck";
export { SeatMark } from "../pieces/seat_mark";
export { Track } from "../pieces/track";
export * from "./controls";
export * from "./files";
export * from "./layout";
export * from "./mount";
export * from "./table_preview";
export * from "./typeset";
export { inOwnWords, joined, say } from "./words";
