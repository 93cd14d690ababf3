const longest = 80;

/** The decorators, annotations and attributes in the code before a declaration's name, each on one line. */
export function decoratorsIn(head: string): string[] {
  const found: string[] = [];
  const opening = /@[\w.:]+\(?|#\[/g;
  for (let match = opening.exec(head); match; match = opening.exec(head)) {
    if (/[([]$/.test(match[0])) opening.lastIndex = endOfBrackets(head, opening.lastIndex);
    const text = head
      .slice(match.index, opening.lastIndex)
      .replace(/,?\s*\n\s*(?=[)\]}])|(?<=[([{])\s*\n\s*/g, "")
      .replace(/\s*\n\s*/g, " ");
    found.push(text.length > longest ? `${text.slice(0, longest)}…` : text);
  }
  return found;
}

/** `inside` is right after the opening bracket. */
function endOfBrackets(text: string, inside: number): number {
  let depth = 1;
  for (const { 0: token, index } of text.slice(inside).matchAll(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[()[\]]/g)) {
    if (token === "(" || token === "[") depth++;
    if ((token === ")" || token === "]") && --depth === 0) return inside + index + 1;
  }
  return text.length;
}
