export { formatSpan } from "./format.js";
export { type Locale, registerLocale } from "./locale.js";
export { parseSpan as parse, SpanError } from "./parse.js";
export * from "./span.js";
