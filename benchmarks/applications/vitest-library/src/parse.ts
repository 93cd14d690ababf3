import { Span } from "./span.js";
import { isUnit } from "./units.js";

export class SpanError extends Error {}

export function parseSpan(text: string): Span {
  return text
    .split(" ")
    .map(parsePart)
    .reduce((sum, part) => sum.add(part));
}

function parsePart(part: string): Span {
  const unit = part.slice(-1);
  if (!isUnit(unit)) throw new SpanError(`No unit in ${part}`);
  return Span.of(Number.parseFloat(part), unit);
}
