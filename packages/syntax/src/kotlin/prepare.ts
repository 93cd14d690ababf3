// The grammar misreads some common Kotlin, often without an error. Each such place is rewritten to text of the same
// length that it reads as meant. Names and modifiers are then taken from the real text.

const commentOrString =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""+|"(?:\\.|\$\{[^}\n]*\}|[^"\\\n])*"|'(?:\\.[\da-fA-F]*|[^'\\\n])'|`[^`\n]*`/g;
const blank = (text: string): string => " ".repeat(text.length);

const rewrites: readonly (readonly [RegExp, (found: string) => string])[] = [
  // `annotation class A` would be an infix call, since these modifiers can be names.
  [
    /\b(?:actual|annotation|const|data|enum|expect|inner|operator|value)(?=(?: +[a-z]+)*? +(?:class|object|interface|va[lr]|fun|typealias) )/g,
    (found) => "open".padEnd(found.length),
  ],
  // A member must end its line, also in `class A { fun b() {} }`.
  [/[ \t](?=\})/g, () => "\n"],
  // `a.f<T>(b)` would be two comparisons. The reader parses the type arguments apart.
  [
    /<(?<=\b[a-z]\w*<)(?<!\bsuper<|\bfun<)(?=[A-Z*(]|[a-z]+[. ])(?:[\w.,?* <>]|\([\w.,?* <>]*\) ->)*?>(?=\(| ?\{)/g,
    blank,
  ],
  // `set = 1` on the line after a property would be its setter.
  [/\b[gs]et(?:(?= *(?:[-+]?=|[.[]|\?\.))|\b(?!\()(?<=(?:\bva[lr]|\bin|=) [gs]et))/g, () => "xet"],
  // These can be names too, which the grammar does not allow at the start of a statement.
  [
    /\b(?:open|final|abstract|sealed|internal|public|private|protected|override|inline|external|infix|suspend|init|import)(?= *[-+]?=|\??\.|\[|\((?!\) ->)|\))/g,
    (found) => `x${found.slice(1)}`,
  ],
  [/\b(?:break|continue)@/g, (found) => found.replace("@", "_")],
  // What is newer than the grammar: a guard in `when`, context parameters, and `$$"…"`.
  [/\bif(?= [^\n]*->)(?<=^[ \t]*!?is [\w.<>*?, ]+ if)/gm, () => ", "],
  [/\bcontext\([\w.,:?<>* ]*\)(?=\s+(?:@|(?:[a-z]+ )*(?:fun|va[lr]) |[\w.]*\([^)]*\) ->))|\$\$+(?=")/g, blank],
];

export function prepare(text: string): string {
  const code = text.replace(commentOrString, (found) => (found[0] === "/" ? blank(found) : '"'.repeat(found.length)));
  const edits: (readonly [at: number, text: string])[] = [...delegations(code)];
  for (const [pattern, rewrite] of rewrites)
    for (const found of code.matchAll(pattern)) edits.push([found.index, rewrite(found[0])]);
  const parts: string[] = [];
  let done = 0;
  for (const [at, replacement] of edits.sort(([a], [b]) => a - b)) {
    if (at < done) continue;
    parts.push(text.slice(done, at), replacement);
    done = at + replacement.length;
  }
  return parts.join("") + text.slice(done);
}

/** In `class A : B by c { … }` the body would be a lambda for `c`, so it is written as `B(c)`. */
function* delegations(code: string): Generator<readonly [number, string]> {
  for (const found of code.matchAll(/ by (?:[^{}(),\n]|\([^{}()\n]*\))+? \{/g)) {
    let header = code.slice(Math.max(0, found.index - 4000), found.index);
    for (let before = ""; before !== header; header = header.replace(/\([^()]*\)/g, "")) before = header;
    if (!/^(?:class|object)$/.test(header.match(/\b(?:class|object|va[lr])\b/g)?.at(-1) ?? "")) continue;

    yield [found.index, "(   "];
    yield [found.index + found[0].length - 2, ")"];
  }
}
