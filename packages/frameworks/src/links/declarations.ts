// What a source's text declares, at a glance. It serves for texts that are in no index, on either side of a change.
import { isCompilerSource } from "@rie/model";

/** The names that a loader can ask a module for. With `*` among them, it may have any other too. */
export function offeredNames(file: string, text: string): Set<string> {
  const patterns = isCompilerSource(file) ? inScript : (/\.pyi?$/.test(file) && inPython) || inOthers;
  const lists = patterns.flatMap((pattern) => [...text.matchAll(pattern)].map(([, names = ""]) => names));
  return new Set(lists.flatMap((names) => names.replace(/[\w$*]+\s+as\s/g, "").match(/[\w$]+|\*/g) ?? []));
}

const inScript = [
  /^[ \t]*export\s+(?:async\s+|abstract\s+)*(?:function\s*\*?|class|const|let|var|enum)\s*([\w$]+|\{[^}]*\}|\[[^\]]*\])/gm,
  /^[ \t]*export\s*(default\b|\{[^}]*\}|\*(?:\s+as\s+[\w$]+)?)/gm,
  /^[ \t]*(?:module\.)?exports\.([\w$]+)\s*=/gm,
  /^module\.exports\s*=\s*(\{[^\n]*\}|\{[\s\S]*?^\})/gm,
];

const inPython = [
  /^(?:async def|def|class)\s+(\w+)/gm,
  /^(\w+(?:\s*,\s*\w+)*)\s*(?::[^=\n]+)?=(?!=)/gm,
  /^[ \t]*(?:from\s+\S+\s+)?import\s+(\([^)]*\)|.*)/gm,
];

const inOthers = [/^(?:[a-z]+\s+)*(?:class|interface|enum|record|object)\s+(\w+)/gm];

export interface Decorator {
  /** Dotted, without `@`. */
  readonly name: string;
  /** From the `@` to the end of its arguments, or of its line. */
  readonly text: string;
  readonly start: number;
}

/** Those that open a line. */
export function decoratorsIn(text: string): Decorator[] {
  return [...text.matchAll(/^([ \t]*)(@([\w.]+)(?:\([^)\r\n]*\)?)?)/gm)].map(
    ({ 1: indent = "", 2: whole = "", 3: name = "", index }) => ({ name, text: whole, start: index + indent.length }),
  );
}
