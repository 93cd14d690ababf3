import { findLocale } from "./locale.js";
import type { Span } from "./span.js";
import { largestUnit } from "./units.js";

export function formatSpan(span: Span, code = "en"): string {
  const unit = largestUnit(span.total);
  const count = span.inUnit(unit);
  const locale = findLocale(code);
  return `${count}${locale?.separator ?? ""}${locale?.word(unit, count) ?? unit}`;
}
