// Prints, as JSON, the texts in each given script that a page may show. `languages.py` calls it.

import { readFileSync } from "node:fs";
import { parser } from "@lezer/javascript";

const NOT_SHOWN =
  /^(class|kind|type|role|id|key|name|style|d|transform|fill|stroke.*|data-(?!tip).*|accept|rel)$/;
const OF_CODE = /^(ImportDeclaration|ExportGroup|LiteralType|CaseLabel|TypeAnnotation)$/;
const FINDS =
  /(querySelector(All)?|closest|matches|(add|remove)EventListener|[gs]etAttribute|classList\.toggle)(<\w+>)?$/;

/** JSX joins the lines of a text with one space, and drops the space round each line's break. */
const asShown = (/** @type {string} */ text) =>
  text
    .replace(/\s*\n\s*/g, " ")
    .trim()
    .replaceAll("&nbsp;", "\u00a0");

/** @typedef {import("@lezer/common").SyntaxNode} Node */
/** @type {(node: Node, source: string, takesNames: boolean) => Iterable<string>} */
function* textsIn(node, source, takesNames) {
  const text = (/** @type {Node | null} */ part) => (part ? source.slice(part.from, part.to) : "");
  const first = text(node.firstChild);
  if (OF_CODE.test(node.name) || (node.name === "JSXAttribute" && NOT_SHOWN.test(first))) return;
  if (node.name === "CallExpression" && FINDS.test(first)) return;
  if (node.name === "JSXText") yield asShown(text(node));
  if (node.name === "String" || node.name === "JSXAttributeValue") {
    const value = text(node)[0] === '"' ? JSON.parse(text(node)) : text(node).slice(1, -1);
    const isCompared = [node.prevSibling, node.nextSibling].some((each) => each?.name === "CompareOp");
    if (!isCompared && (takesNames || !/^[\w-]+$/.test(value) || /^[A-Z]/.test(value))) yield value;
  }
  // A single small word is mostly a name in the code, unless it is put straight on the page.
  const isShown =
    (node.name === "JSXEscape" && node.parent?.name !== "JSXAttribute") ||
    (node.name === "CallExpression" && /^(say|inOwnWords)$/.test(first)) ||
    (node.name === "VariableDeclaration" && /^const \w*WORDS\b/.test(text(node)));
  const stillTakes = isShown || (takesNames && !/JSXAttribute|ArrowFunction/.test(node.name));
  for (let child = node.firstChild; child; child = child.nextSibling)
    yield* textsIn(child, source, stillTakes);
}

const found = process.argv.slice(2).map((file) => {
  const source = readFileSync(file, "utf8");
  const tree = parser.configure({ dialect: file.endsWith("x") ? "ts jsx" : "ts" }).parse(source);
  return [file, [...textsIn(tree.topNode, source, false)]];
});
process.stdout.write(JSON.stringify(Object.fromEntries(found)));
