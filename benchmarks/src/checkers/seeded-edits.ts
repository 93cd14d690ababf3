// Edits by the text alone, so that RIE has no say in which are made. Whether one breaks anything is for the judge to say.
import { seededPick } from "../measure/seeded.ts";

/** How a language spells what the edits need. */
export interface Spelling {
  /** Matches a function up to its opening parenthesis, with the groups `indent` and `name`. */
  readonly heading: RegExp;
  /** Matches from the closing parenthesis to the first line of the body. */
  readonly bodyOpening: RegExp;
  readonly isIndented?: boolean;
  readonly comment: string;
  /** A new last parameter. */
  readonly required: string;
  readonly optional?: string;
  readonly statements: { readonly sound: string; readonly undefined: string };
  /** A common type, and one that fits nowhere in its place. */
  readonly types: readonly [RegExp, string];
  readonly imports: RegExp;
  /** The head of an interface, and a new member for it. */
  readonly requirement?: readonly [RegExp, string];
}

export interface SeededEdit {
  readonly label: string;
  readonly file: string;
  readonly edited: string;
}

/** Offsets into a file's text. */
interface FunctionText {
  readonly indent: string;
  readonly start: number;
  readonly nameEnd: number;
  readonly parametersEnd: number;
  readonly body: number;
  readonly end: number;
}

type Change = readonly [start: number, end: number, text: string];
type Kind = (text: string, spelling: Spelling) => Change[];

const inFunctions =
  (change: (one: FunctionText, text: string, spelling: Spelling) => Change | undefined): Kind =>
  (text, spelling) =>
    functionsIn(text, spelling).flatMap((one) => {
      const made = change(one, text, spelling);
      return made ? [made] : [];
    });

const withParameter = (which: "required" | "optional"): Kind =>
  inFunctions(({ parametersEnd: end }, text, spelling) => {
    const separator = /[(,]\s*$/.test(text.slice(0, end)) ? "" : ", ";
    const parameter = spelling[which];
    return parameter === undefined ? undefined : [end, end, separator + parameter];
  });

const withStatement = (which: keyof Spelling["statements"]): Kind =>
  inFunctions(({ body, indent }, _, { statements }) => [body, body, `${indent}    ${statements[which]}\n`]);

const kinds: Readonly<Record<string, Kind>> = {
  "a required parameter": withParameter("required"),
  "an optional parameter": withParameter("optional"),
  "another name": inFunctions(({ nameEnd }) => [nameEnd, nameEnd, "2"]),
  "a deleted function": inFunctions(({ start, end }) => [start, end, ""]),
  "a copy of a function": inFunctions(({ start, nameEnd, end }, text) => [
    end,
    end,
    `\n${text.slice(start, nameEnd)}2${text.slice(nameEnd, end)}`,
  ]),
  "another type": inFunctions(({ start, body }, text, { types }) => [
    start,
    body,
    text.slice(start, body).replace(...types),
  ]),
  "an undefined name": withStatement("undefined"),
  "a statement": withStatement("sound"),
  "a comment": inFunctions(({ body, indent }, _, { comment }) => [body, body, `${indent}    ${comment}\n`]),
  "a deleted import": (text, { imports }) =>
    [...text.matchAll(imports)].map(({ index, 0: line }) => [index, index + line.length, ""]),
  "a required member": (text, { requirement }) =>
    requirement
      ? [...text.matchAll(requirement[0])].map(({ index, 0: head }) => [
          index + head.length,
          index + head.length,
          requirement[1],
        ])
      : [],
};

/** The kinds take turns, each at a seeded place, until no place is left. */
export function* seededEdits(
  texts: ReadonlyMap<string, string>,
  spelling: Spelling,
  seed: string,
): Generator<SeededEdit> {
  const pick = seededPick(seed);
  const places = Object.entries(kinds).map(([kind, changesIn]) =>
    [...texts].flatMap(([file, text]) =>
      changesIn(text, spelling).flatMap(([start, end, put]) =>
        text.slice(start, end) === put ? [] : { kind, file, text, start, end, put },
      ),
    ),
  );
  while (places.some(({ length }) => length > 0)) {
    for (const left of places.filter(({ length }) => length > 0)) {
      const place = pick(left);
      left.splice(left.indexOf(place), 1);
      const { kind, file, text, start, end, put } = place;
      const label = `${kind} at ${file}:${text.slice(0, start).split("\n").length}`;
      yield { label, file, edited: text.slice(0, start) + put + text.slice(end) };
    }
  }
}

function functionsIn(text: string, { heading, bodyOpening, isIndented }: Spelling): FunctionText[] {
  return [...text.matchAll(heading)].flatMap(({ index: start, 0: head, groups: { name = "", indent = "" } = {} }) => {
    let parametersEnd = start + head.length;
    for (let depth = 1; parametersEnd < text.length; parametersEnd++) {
      depth += Number(text[parametersEnd] === "(") - Number(text[parametersEnd] === ")");
      if (depth === 0) break;
    }
    const opening = bodyOpening.exec(text.slice(parametersEnd))?.[0];
    if (opening === undefined) return [];
    const body = parametersEnd + opening.length;
    const closing = isIndented ? `\\n(?=\\n* {0,${indent.length}}\\S|\\n*$)` : `(?:^|\\n)${indent}\\}\\n`;
    const found = new RegExp(closing).exec(text.slice(body));
    const nameEnd = start + head.search(new RegExp(`\\b${name}(?:<.*>)?\\($`)) + name.length;
    return found ? { indent, start, nameEnd, parametersEnd, body, end: body + found.index + found[0].length } : [];
  });
}
