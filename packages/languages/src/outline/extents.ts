/** Parameters may run over several lines. */
export function signatureEnd(lines: readonly string[], line: number): number {
  let depth = 0;
  for (let last = line; last < line + 30 && last <= lines.length; last++) {
    const text = lines[last - 1] ?? "";
    depth += text.split("(").length - text.split(")").length;
    if (depth <= 0 || /\{\s*$/.test(text)) return last;
  }
  return line;
}

/** The last line that is indented further, or that closes the block. Equations that start with a `name` belong to it too. */
export function blockEnd(lines: readonly string[], line: number, name?: string): number {
  const indent = (lines[line - 1] ?? "").search(/\S/);
  let last = line;
  for (let next = line + 1; next <= lines.length; next++) {
    const text = lines[next - 1] ?? "";
    const own = text.search(/\S/);
    if (own < 0 || /^\s*#(?:if|else|endif)/.test(text)) continue;
    if (name && own === indent && text.startsWith(name, own) && /^[\s(]?$/.test(text.charAt(own + name.length))) {
      last = next;
      continue;
    }
    if (own < indent || (own === indent && !/^\s*(?:[{})\]>]|end\b|where\b)/.test(text))) break;
    last = next;
    if (own === indent && /^\s*(?:[})\]]+[;,]?|end)\s*$/.test(text) && !/^\s*\{/.test(lines[next] ?? "")) break;
  }
  return last;
}
