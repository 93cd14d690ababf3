import type { FileBuilder } from "../../syntax/file-builder.ts";
import type { Range } from "../../syntax/parsed-file.ts";
import type { Node } from "../../syntax/tree.ts";
import { bodiesIn, codeOf } from "./code.ts";

interface Attempt {
  readonly text: string;
  readonly root: Node;
  /** How much of the text is in errors. */
  readonly lost: number;
}

const mostRounds = 6;

/**
 * One bad line can cost the parser the whole class around it, and then every use of that class looks like a library's.
 * Such a file is parsed again without the line, or without the body around it. Its errors are still reported.
 */
export function mended(root: Node, file: FileBuilder, prepare: (text: string) => string): Node {
  if (!wideErrorIn(root, file.text)) return root;
  const language = file.file.endsWith(".java") ? "java" : "kotlin";
  const header = language === "java" ? "void f() " : "fun f() ";
  const attempt = (text: string, tree = file.parse(text, 0).root): Attempt => ({
    text,
    root: tree,
    lost: lostIn(tree),
  });
  let best = attempt(prepare(file.text), root);
  for (let round = 0; round < mostRounds; round++) {
    const { text } = best;
    const error = wideErrorIn(best.root, text);
    if (!error) break;
    const code = codeOf(text, language);
    const alone = ({ start, end }: Range) =>
      file.parse(`${header}{${text.slice(start, end)}}\n`, start - header.length - 1);
    const body = bodiesIn(code).find(
      (one) => alone(one).errors.length > 0 && !/^[^\n{]*->/.test(code.slice(one.start, one.end)),
    );
    const suspects = [error, ...(body ? errorsIn(alone(body).root).slice(0, 1) : [])].flatMap((one) =>
      linesAt(code, one),
    );
    const cuts = [...suspects, ...(body ? [body] : [])];
    const texts = new Set(cuts.map((cut) => without(text, code, cut)));
    const [next] = [...texts].map((shorter) => attempt(shorter)).sort((a, b) => a.lost - b.lost);
    if (!next || next.lost >= best.lost) break;
    best = next;
  }
  return best.root;
}

/** The first place where the parser gave up on more than a line. */
function wideErrorIn(root: Node, text: string): Node | undefined {
  return errorsIn(root).find(({ start, end }) => text.slice(start, end).trim().includes("\n"));
}

/** An error holds all that the parser had begun, so what stopped it is an inner error, its end, or the line before. */
function linesAt(code: string, error: Node): Range[] {
  const inner = errorsIn(error).find((one) => one !== error && errorsIn(one).length === 1);
  const lineOf = (at: number): Range => ({
    start: code.lastIndexOf("\n", at) + 1,
    end: `${code}\n`.indexOf("\n", at + 1),
  });
  const line = lineOf((inner ?? error.children.at(-1) ?? error).start);
  return [lineOf(code.slice(0, line.start).trimEnd().length - 1), line];
}

/** The braces that the cut leaves open or closes stay. */
function without(text: string, code: string, { start, end }: Range): string {
  let rest = code.slice(start, end).replace(/[^{}\n]/g, " ");
  for (let before = ""; before !== rest; rest = rest.replace(/\{(\s*)\}/g, " $1 ")) before = rest;
  return text.slice(0, start) + rest + text.slice(end);
}

function lostIn(root: Node): number {
  return errorsIn(root).reduce((sum, { start, end }) => sum + end - start, 0);
}

function errorsIn(root: Node): Node[] {
  const errors: Node[] = [];
  const open = [root];
  for (let node = open.pop(); node; node = open.pop()) {
    if (node.type === "ERROR") errors.push(node);
    for (const part of node.children) if (part.named) open.push(part);
  }
  return errors.sort((a, b) => a.start - b.start);
}
