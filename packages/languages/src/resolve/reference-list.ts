import type { LineMap, Reference, ReferenceDetail, Resolution } from "@rie/model";
import type { Use } from "../syntax/expression.ts";
import { type Declared, itemAt, type Unit } from "./unit.ts";
import { isType, type Values } from "./value.ts";

export type Place = Pick<Use, "name" | "at" | "scope" | "within" | "role" | "detail">;

/** One file's references, in the form in which they are stored. */
export class ReferenceList {
  readonly all: Reference[] = [];
  readonly #unit: Unit;
  readonly #lines: LineMap;

  constructor(unit: Unit, lines: LineMap) {
    this.#unit = unit;
    this.#lines = lines;
  }

  add(place: Place, resolution: Resolution, target?: Declared, detail = place.detail): void {
    const unit = this.#unit;
    const line = this.#lines.lineAt(place.at);
    this.all.push({
      file: unit.file,
      line,
      column: place.at - this.#lines.startOf(line) + 1,
      name: place.name,
      kind: place.role === "call" && target && isType(target) ? "new" : place.role,
      detail,
      resolution,
      target: target && { file: target.unit.file, key: target.key as string },
      within: itemAt(unit.declarations, place.within)?.key,
      caller: unit.around(place.scope, ({ key }, { kind }) => key !== undefined && kind !== "module")?.key,
      sealed: false,
    });
  }

  /** Adds one for each symbol among some values. Returns the target, when there is no doubt of it. */
  addEach(place: Place, values: Values, certain: boolean, detail?: ReferenceDetail): Declared | undefined {
    const targets = symbolsAmong(values);
    if (targets.length === 0) return undefined;
    const areAllSymbols = values.length === 1 || values.every((value) => symbolsAmong([value]).length === 1);
    const isSure = certain && targets.length === 1 && areAllSymbols;
    for (const target of targets) this.add(place, isSure ? "resolved" : "ambiguous", target, detail);
    return isSure ? targets[0] : undefined;
  }
}

/** Each once, though it may be declared in several parts. */
export function symbolsAmong(values: Values): Declared[] {
  const symbols: Declared[] = [];
  for (const value of values) {
    const symbol = value.kind === "declared" ? value.declaration.unit.symbolOf(value.declaration) : undefined;
    if (symbol && !symbols.some(({ unit, key }) => unit === symbol.unit && key === symbol.key)) symbols.push(symbol);
  }
  return symbols;
}
