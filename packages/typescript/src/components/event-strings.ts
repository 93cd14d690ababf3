import { anyOf } from "@rie/model";
import type { Range } from "./conversion.ts";
import { inKebabCase } from "./template-mentions.ts";

/** The insides of the strings by which a component names one of its own events. The compiler ties none to a declaration. */
export function eventStrings(text: string, event: string): Range[] {
  // A plain word may be any string, unless it is emitted.
  const emitters = [...text.matchAll(/(\w+)\s*=\s*(?:defineEmits|createEventDispatcher)\b/g)].map(([, name]) => name);
  const callee = ["[eE]mits?", "[dD]ispatch", ...emitters.map((name) => String.raw`\b${name}`)].join("|");
  const before = event.includes(":") ? "" : String.raw`(?:${callee})\(\s*`;
  const pattern = new RegExp(`(?<=${before}["'\`])${anyOf([event, inKebabCase(event)])}(?=["'\`])`, "g");
  return [...text.matchAll(pattern)].map(({ index, 0: written }) => ({ start: index, end: index + written.length }));
}
