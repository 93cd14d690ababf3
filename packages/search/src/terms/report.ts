import { type Frame, frameIn } from "./frames.ts";
import { termsIn } from "./terms.ts";

/** A query's text by what its lines are. A question of a few lines is all title. */
export interface Report {
  /** Empty for a long text that has none. */
  readonly title: string;
  /** The other lines that say something, each with how much a word there counts. */
  readonly body: readonly { readonly text: string; readonly weight: number }[];
  /** The innermost of each trace first. */
  readonly frames: readonly Frame[];
  /** The names that its samples declare, which are the writer's and not the repository's. */
  readonly declared: ReadonlySet<string>;
}

const longestTitle = 300;
const fewestTermsOfBody = 12;
/** A longer line is a paragraph or data, and is taken in pieces, so that no pattern has far to look. */
const piece = /[^\r\n]{1,1000}/g;
/** Beside 1 for prose. */
const weights = { message: 2, code: 0.5 };

const fence = /^\s*(?:```|~~~)/;
/** What a form asks of every reporter: a heading, a box to tick, or a tool with its version. */
const formLine =
  /^\s*(?:#{1,6} .{0,60}|\*\*[^*]{0,80}\*\*:?|[-*] \[[ x]\].*|(?:[-*] )?(?:[\w.()/-]+:? +){0,3}[\w.-]+(?::\s*|\s+|==|@)v?\d+\.\d[\w.+-]*)\s*$/i;
const message = /(?:error|exception|warning|panic|fatal)\w*\]?: +\S+ \S/i;
const address = /\bhttps?:\/\/\S+|\b[\w.+-]{1,64}@[\w-]+\.[\w.]+|\b(?=[a-f]*\d)[\da-f]{7,}\b|\b0x[\da-f]+/g;
const declaration =
  /\b(?:def|class|function|func|fn|fun|struct|interface|const|let|var)\s+([\p{L}_$][\p{L}\p{N}_$]*)/gu;

export function readReport(text: string): Report {
  const [first = "", ...rest] = withoutComments(text.trim()).trim().match(piece) ?? [];
  const opensForm = isFirstOfHeadings(first, rest);
  const end = opensForm ? 0 : titleLength(first);
  // Such a heading may yet be the writer's own, so its words stay.
  const body: Report["body"][number][] = opensForm && formLine.test(first) ? [{ text: first, weight: 1 }] : [];
  const frames: Frame[] = [];
  const declared = new Set<string>();
  let inFence = false;
  for (const line of [first.slice(end), ...rest]) {
    const frame = frameIn(line);
    if (frame) frames.push(frame);
    else if (fence.test(line)) inFence = !inFence;
    else if (line.trim() !== "" && !formLine.test(line)) {
      const isCode = inFence || /^(?: {4}|\t|>>> )/.test(line);
      if (isCode) for (const [, name = ""] of line.matchAll(declaration)) declared.add(name);
      const usual = isCode ? weights.code : 1;
      body.push({ text: line.replace(address, " "), weight: message.test(line) ? weights.message : usual });
    }
  }
  const title = first.slice(0, end);
  const opening = frameIn(title);
  if (opening) frames.unshift(opening);
  if (frames[0]?.outermostFirst) frames.reverse();
  const more = body.map((line) => line.text).join("\n");
  const isShort = more.length < longestTitle && new Set(termsIn(more)).size < fewestTermsOfBody;
  return isShort
    ? { title: `${title}\n${more}`.trim(), body: [], frames, declared }
    : { title, body, frames, declared };
}

function titleLength(line: string): number {
  if (/^(?:```|~~~)\w*\s*$/.test(line)) return 0;
  return line.length > longestTitle ? line.slice(0, longestTitle).search(/[.?!]\s|\s\S*$|$/) : line.length;
}

/** A title stands above a text's headings. A line that is one of several alike opens a form that came without its title. */
function isFirstOfHeadings(first: string, rest: readonly string[]): boolean {
  const markOf = (line: string): string | undefined => /^(?:#{2,6} |\*\*(?=[^*]+\*\*:?\s*$))/.exec(line)?.[0];
  const mark = markOf(first);
  return mark !== undefined && rest.some((line) => markOf(line) === mark);
}

/** A form's instructions stand in HTML comments. */
function withoutComments(text: string): string {
  const [first, ...rest] = `\n${text}`.split("\n<!--");
  return [first, ...rest.map((part) => part.slice(part.indexOf("-->") + 1).replace(/^->/, ""))].join("\n");
}
