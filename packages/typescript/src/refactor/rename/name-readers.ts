import type { Hazard, SymbolFact } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import type { Mention } from "../mentions/mentions.ts";
import { sourcesMatching, textIn } from "../sources-matching.ts";

const ofInstance = /\b(?:constructor|new\.target)\)?[!?]?\.name\b/;
/** As errors do. Then the name can be compared anywhere. */
const keepsOwnName = /\bname\s*=\s*(?:this\.constructor|new\.target)\.name\b/;

/** The strings that spell the name of a class or a function, in code that reads such names at run time. */
export function nameReaders(
  state: CompilerState,
  { file: home, name, kind }: SymbolFact,
  mentions: readonly Mention[],
): Hazard[] {
  if (kind !== "class" && kind !== "function") return [];
  const before = ({ file, start }: Mention): string => textIn(state, file).slice(Math.max(0, start - 40), start);
  const strings = mentions.filter((mention) => {
    // The title of a test is compared with nothing.
    const isTitle = /\b(?:describe|test|it|suite|context)(?:\.\w+)?\(\s*["'`]$/.test(before(mention));
    return mention.means.length === 0 && /["'`]$/.test(before(mention)) && !isTitle;
  });
  if (strings.length === 0) return [];
  const isReadThere = ({ file, start }: Mention): boolean => textIn(state, file).startsWith(`${name}.name`, start);
  const readers = new Set(mentions.filter(isReadThere).map(({ file }) => file));
  const isKept =
    kind === "class" &&
    textIn(state, home).includes(`class ${name} extends`) &&
    !strings.some((mention) => mention.file === home && /\bname\s*=\s*.$/.test(before(mention))) &&
    sourcesMatching(state, keepsOwnName).length > 0;
  const message = `This spells "${name}", which the code may compare with the ${kind}'s name at run time. Change it in the same batch.`;
  return strings
    .filter(({ file }) => isKept || readers.has(file) || (kind === "class" && ofInstance.test(textIn(state, file))))
    .map(({ file, start }) => ({ file, start, code: "untyped-use", message }));
}
