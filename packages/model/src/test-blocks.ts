import type { LineSpan, Step, TextRange } from "./file-outline.ts";
import type { LineMap } from "./line-map.ts";

/** A call such as `describe("a", …)` or `it("b", …)`, which has a title where a symbol has a name. */
export interface TestBlock {
  readonly title: string;
  /** The titles of the blocks around it, and its own. */
  readonly path: readonly string[];
  readonly span: LineSpan;
  readonly range: TextRange;
}

const callee =
  /^(?:Deno\.|t\.)?[fx]?(?:describe|context|suite|it|test|specify|bench)(?:\.(?:only|skip(?:If)?|runIf|if|todo|each|for|concurrent|parallel|serial|sequential|shuffle|fail(?:s|ing)?|fixme|describe|step))*(?![\w$.])/;

/** Whether what is called, such as `it.each(rows)`, declares a test or a group of them. */
export function isTestCallee(text: string): boolean {
  return callee.test(text);
}

/** The test blocks of an outline, each before those inside it. */
export function testBlocksOf(steps: readonly Step[], above: readonly string[] = []): TestBlock[] {
  return steps.flatMap(({ test, span, inner }) => {
    if (!test) return testBlocksOf(inner, above);
    const path = [...above, test.title];
    return [{ ...test, span, path }, ...testBlocksOf(inner, path)];
  });
}

/** The blocks with a title, which may follow those of the blocks around it, as in `cart > adds an item`. */
export function testBlocksTitled(steps: readonly Step[], wanted: string): TestBlock[] {
  const titles = [wanted, wanted.replace(/^(["'`])(.*)\1$/, "$2")];
  // An answer cuts a long title short.
  const fits = (text: string): boolean =>
    titles.some((title) => (title.endsWith("…") ? text.startsWith(title.slice(0, -1)) : text === title));
  return testBlocksOf(steps).filter(
    ({ title, path }) => fits(title) || path.some((_, at) => path.slice(at).join(" > ") === wanted),
  );
}

const titled = /\(\s*(["'`])((?:\\.|(?!\1).)+)\1\s*,/;

/**
 * The title of the innermost test block around a line. It goes by indentation, so that an answer from the index needs
 * no parser, and it gives nothing where the layout does not tell.
 */
export function testTitleAt(lines: LineMap, line: number): string | undefined {
  let inner = Number.POSITIVE_INFINITY;
  for (let at = line; at > 0 && inner > 0; at--) {
    const text = lines.textOf(at);
    const indent = text.search(/\S/);
    if (indent < 0 || indent >= inner) continue;
    const code = text.trim().replace(/^await\s+/, "");
    // The title follows a table of cases, or stands on the next line of a long call.
    const table = /^[\]`]\)?\(/.test(code) && isTestCallee(openingOf(lines, at, indent));
    const head = code.endsWith("(") ? code + lines.textOf(at + 1) : code;
    const title =
      isTestCallee(code) || table ? titled.exec(head.replace(/^[\w.]+\(\[.*\]\)(?=\()/, ""))?.[2] : undefined;
    if (title !== undefined) return title;
    inner = indent;
  }
  return undefined;
}

/** The code of the nearest line above that is indented no further. */
function openingOf(lines: LineMap, line: number, indent: number): string {
  for (let at = line - 1; at > 0; at--) {
    const start = lines.textOf(at).search(/\S/);
    if (start >= 0 && start <= indent) return lines.textOf(at).slice(start);
  }
  return "";
}
