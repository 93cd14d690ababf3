import type { Step } from "@rie/model";

const branch =
  /^(?:if|else|elif|elsif|unless|for|foreach|while|loop|switch|match|when|case|try|catch|except|finally)\b/;
const exit = /^(?:return|throw|raise)\b/;

/** The control flow and calls of some lines, nested by their indentation. */
export function stepsIn(lines: readonly string[], first: number, last: number): Step[] {
  const top: Step[] = [];
  const open: { indent: number; inner: Step[] }[] = [];
  for (let line = first; line <= last; line++) {
    const written = lines[line - 1] ?? "";
    const text = written.trim().replace(/^\}\s*/, "");
    const indent = written.search(/\S/);
    if (text === "" || text === "{") continue;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const code = text.slice(0, 500).replace(/"[^"]*"|'[^']*'/g, '""');
    const calls = [...code.matchAll(/(?<![\w$])[A-Za-z_$][\w$]*(?:(?:\.|::|->)\w+)*!?(?=\()/g)].map(([name]) => name);
    const step = { span: [line, line] as const, inner: [] as Step[] };
    const siblings = open.at(-1)?.inner ?? top;
    const leaving = exit.exec(text)?.[0];
    if (branch.test(text)) {
      const head = text.replace(/\s*[{:]$/, "");
      siblings.push({ ...step, kind: "branch", head: head.length > 60 ? `${head.slice(0, 59)}…` : head, calls: [] });
      open.push({ indent, inner: step.inner });
    } else if (leaving || calls.length > 0)
      siblings.push({ ...step, kind: leaving ? "exit" : "calls", head: leaving ?? "", calls });
  }
  return top;
}
