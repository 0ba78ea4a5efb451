/** Under the first width a page is on a phone, where a finger needs the second, with its gap. */
export const [PHONE, FINGER] = [480, 46];
