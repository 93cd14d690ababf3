// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const unprintable = /[\u0000-\u0008\u000a-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/**
 * A copy in which no file name or source line can move a terminal's cursor, colour it, or forge a line. The text of
 * the fields named in `multiline` keeps its line feeds.
 */
export function printable<T>(value: T, multiline: readonly string[] = []): T {
  if (typeof value === "string") return escaped(value) as T;
  if (Array.isArray(value)) return value.map((item) => printable(item, multiline)) as T;
  if (typeof value !== "object" || value === null) return value;
  const field = (key: string, item: unknown): unknown =>
    typeof item === "string" && multiline.includes(key)
      ? item.split("\n").map(escaped).join("\n")
      : printable(item, multiline);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, field(key, item)])) as T;
}

function escaped(text: string): string {
  return text.replace(unprintable, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
