import { drawings } from "../built/art";
import { classes } from "../core/layout";

/** One of our drawings. A name that has none, such as a user's own kind of card, gets a sheep. */
export function Art({ name, kind }: { name: string; kind?: string | false }) {
  const svg = drawings.get(name.toLowerCase()) ?? drawings.get("sheep") ?? "";
  return <span class={classes("to-art", kind)} dangerouslySetInnerHTML={{ __html: svg }} />;
}
