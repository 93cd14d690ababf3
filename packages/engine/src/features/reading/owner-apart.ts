import { baseKey, type OutlineSymbol } from "@rie/model";

/** The owner of a member that is declared outside it: a method in Go or Rust, or `A.prototype.b` in JavaScript. */
export function ownerApart({ key, name, parent, kind }: OutlineSymbol): string | undefined {
  if (parent !== undefined || kind === "section") return undefined;
  const own = baseKey(key);
  return own.endsWith(`.${name}`) ? own.slice(0, -name.length - 1) : undefined;
}
