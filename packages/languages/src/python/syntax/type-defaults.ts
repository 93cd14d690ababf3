const genericHead = /^([ \t]*(?:class|def|async def|type) \w+\[)(.*=.*|\r?\n(?:.*\r?\n)*?[ \t]*\])/gm;

/** The grammar lacks the defaults of type parameters, as in `class A[T = int]`. Blanks keep every offset. */
export function withoutTypeDefaults(text: string): string {
  return text.replace(genericHead, (_, head: string, rest: string) => head + blankDefaults(rest));
}

/** Up to the bracket that closes the list. Comments stay. */
function blankDefaults(parameters: string): string {
  let depth = 0;
  let isDefault = false;
  return parameters.replace(/(?<=\s)#.*|./g, (character) => {
    if (depth < 0 || character.length > 1) return character;
    if ("[(".includes(character)) depth++;
    if ("])".includes(character)) depth--;
    if (depth < 0 || (depth === 0 && ",=".includes(character))) isDefault = character === "=";
    return isDefault ? " " : character;
  });
}
