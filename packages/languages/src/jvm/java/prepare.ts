// Java that the grammar lacks is rewritten to text of the same length. Names are then taken from the real text.

import { blank, codeOf } from "../syntax/code.ts";

const pattern = /\b(?:case +final\b|(?:case|instanceof) +[\w.]+(?:<[\w.,<>? ]*>)?\([\w.,<>?[\]()\s]*\))/g;
const moduleImportOrVarargsAnnotation = /import module [\w.]+;|@[\w.]+(?= *\.\.\.)/g;
const lateConstructorCall = /\b(?:super|this)(?=\()(?<=[;}]\s*\w+)/g;

export function prepare(text: string): string {
  return withLateCallsAsMethods(text).replace(pattern, plainPattern).replace(moduleImportOrVarargsAnnotation, blank);
}

/** A pattern may have neither `final` nor a dotted name, as in `case A.B(var c)`, which becomes one word. */
function plainPattern(written: string): string {
  return written
    .replace(/\bfinal\b/g, blank)
    .replace(/\b(?:\w+\.)+[A-Z]\w*(?=\()/g, (dotted) => dotted.replaceAll(".", "_"));
}

/** Since Java 25, statements may come before `super(…)` or `this(…)`. */
function withLateCallsAsMethods(text: string): string {
  let prepared = text;
  if (text.search(lateConstructorCall) < 0) return text;
  for (const { index } of codeOf(text, "java").matchAll(lateConstructorCall))
    prepared = `${prepared.slice(0, index)}x${prepared.slice(index + 1)}`;
  return prepared;
}
