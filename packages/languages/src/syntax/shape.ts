import { addTo } from "@rie/model";
import type { Declaration, Outline } from "./parsed-file.ts";

const unseen = new Set(["id", "span", "signature", "heading", "doc", "start", "end", "within", "parent", "owner"]);
const offsets = new Set(["at", "from", "until"]);

/**
 * A text that stays the same while other files' names resolve the same. It covers what can be reached from outside,
 * and the locals that this is computed from. Of offsets, only their order counts.
 */
export function shapeOf({ scopes, declarations, imports, facts }: Outline): string {
  const locals = new Map<string, Declaration[]>();
  const shown = new Set<Declaration>();
  for (const declaration of declarations) {
    const { scope, name, key, kind } = declaration;
    const isLocal = ["function", "block"].includes(scopes[scope]?.kind ?? "");
    if (!isLocal || key !== undefined || kind === "attachment") shown.add(declaration);
    else addTo(locals, `${scope} ${name}`, declaration);
  }
  const numbers = new Map<number, number>();
  const places: number[] = [];
  const replace = (key: string, value: unknown): unknown => {
    if (unseen.has(key)) return undefined;
    if (key === "loops" && Array.isArray(value)) return value.map((start) => replace("at", start));
    if (typeof value === "number" && offsets.has(key)) {
      places.push(value);
      return 0;
    }
    if (typeof value === "number" && (key === "scope" || key === "inner")) {
      if (!numbers.has(value)) numbers.set(value, numbers.size);
      return numbers.get(value);
    }
    const use = value as { kind?: string; name: string; scope: number } | undefined;
    if (use?.kind !== "name") return value;
    for (let id: number | undefined = use.scope; id !== undefined; id = scopes[id]?.parent)
      for (const local of locals.get(`${id} ${use.name}`) ?? []) shown.add(local);
    return value;
  };
  const parts = [JSON.stringify(facts), JSON.stringify(imports, replace)];
  for (const declaration of shown) parts.push(JSON.stringify(declaration, replace));
  for (const id of numbers.keys()) parts.push(`${scopes[id]?.kind} ${replace("scope", scopes[id]?.parent)}`);
  const ranks = new Map([...new Set(places)].sort((a, b) => a - b).map((place, rank) => [place, rank]));
  return `${parts.join("\n")}\n${places.map((place) => ranks.get(place))}`;
}
