import { headOf, type Use } from "../../syntax/expression.ts";
import type { FileBuilder } from "../../syntax/file-builder.ts";

/** A line that tells a linter or a checker that a name comes from elsewhere. */
const excusesName =
  /^[^#\n]*#.*\b(?:F821|name-defined|unresolved-reference|undefined-variable|reportUndefinedVariable|type: ?ignore(?!\[))\b/gm;
/** The same for arguments that seem not to fit, or a test that expects them not to. */
const excusesCall =
  /^(?:[^#\n]*#.*\b(?:call-arg|(?:missing|unknown)-argument|too-many-(?:positional|function)-arg\w+|no-value-for-parameter|unexpected-keyword-arg|reportCallIssue)\b|.*[rR]aises\w*\(\s*TypeError\b.*\blambda\b.*)/gm;
/** A name that the file looks for, or provides by a way round. */
const provided =
  /\b(?:has|set)attr\([^,\n]+,\s*["'](\w+)["']|(?:\bbuiltins|\bmodules\[__name__\])\.(\w+)\s*=(?!=)|\b(\w+)\.__(?:kw)?defaults__\s*=(?!=)/g;
/** A `with` or a decorator that puts a mock in an attribute's place, and the block for which it does. */
const patched =
  /^([ \t]*)(?:with |@).*\bpatch(?:\(\s*["'][\w.]+\.|\.object\([\w.]+,\s*["'])(\w+)["'](?=(.*(?:\r?\n\1@.*)*(?:(?<!:.*)\r?\n\1(?:async )?def .*)?(?:\r?\n(?:\1[ \t)].*)?$)*))/gm;

/** Marks the uses that a file itself shows to be more than their declarations say. */
export function markUnsureUses({ uses, text, facts }: FileBuilder): void {
  const pathOf = (use: Use): string => (use.kind === "member" ? `${headOf(use.of)?.name}.${use.name}` : use.name);
  // `client.send = Mock()` replaces a method, and `module.name = 1` adds a name. A class's own writes are declarations.
  const written = uses.filter((use) => use.kind === "member" && use.role === "write");
  const assigned = new Set(written.map(pathOf).filter((path) => !path.startsWith("self.")));
  const names = new Set([...text.matchAll(provided)].flatMap((found) => found.slice(1)));
  const [forNames, forCalls] = [[...text.matchAll(excusesName)], [...text.matchAll(excusesCall)]];
  // `Base.send = …` replaces it for every instance.
  const ofClasses = new Set([...assigned].flatMap((path) => /^[A-Z]\w*\.(\w+)$/.exec(path)?.[1] ?? []));
  const mocks = [...text.matchAll(patched)];
  const isReplaced = (use: Use): boolean =>
    assigned.has(pathOf(use)) ||
    ofClasses.has(use.name) ||
    mocks.some(
      ({ 0: head, 2: name, 3: block = "", index }) =>
        name === use.name && index < use.at && use.at < index + head.length + block.length,
    );
  const isOn = (lines: readonly RegExpExecArray[], { at }: Use): boolean =>
    lines.some(({ 0: line, index }) => index <= at && at < index + line.length);
  for (const use of uses) {
    const isExcused = use.kind === "member" ? isReplaced(use) : isOn(forNames, use);
    if (isExcused || names.has(use.name) || isOn(forCalls, use)) use.isUnsure = true;
  }
  if (/^@(?:enum\.)?global_enum\b/m.test(text)) facts.computesNames = [];
}
