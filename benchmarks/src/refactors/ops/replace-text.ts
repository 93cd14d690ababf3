import ts from "@typescript/typescript6";
import type { Seeding } from "./define-seeding.ts";
import { nodesIn, placeOf } from "./nodes.ts";

/** A function's body as a reader is shown it, numbered and with less indentation, gets a statement that does nothing. */
export const replaceText: Seeding = (sources) =>
  nodesIn(sources).flatMap(({ file, node }) => {
    const last = ts.isBlock(node) && ts.isFunctionLike(node.parent) ? node.statements.at(-1) : undefined;
    if (!last) return [];
    const [[first], [line, column]] = [placeOf(node.parent), placeOf(last)];
    const lines = node.parent.getText().split(/\r?\n/);
    const at = line - first;
    if (at === 0 || lines.length > 40 || lines[at]?.search(/\S/) !== column - 1) return [];
    const shown = lines.map(
      (text, row) => `${first + row}\t${text.replace(/^\s+/, (space) => space.slice(space.length / 2))}`,
    );
    const added = `${/\t(\s*)/.exec(shown[at] ?? "")?.[1]}void 0;`;
    const edit = {
      op: "replace_text",
      file,
      old: shown.join("\n"),
      new: shown.toSpliced(at, 0, added).join("\n"),
    } as const;
    return { target: `${file}:${first}`, edit };
  });
