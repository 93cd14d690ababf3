import type { Span } from "./span.js";

export function toLast(span: Span, total: number) {
  return { pass: span.total === total, message: () => `expected ${total} seconds, got ${span.total}` };
}
