import { isUtf8 } from "node:buffer";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

const marks: readonly (readonly [Encoding, readonly number[]])[] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/** The one way from bytes to text. A byte order mark is dropped, and what is not valid becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes).encoding).decode(bytes);
}

/** The same for bytes that come in pieces. */
export async function* decodeStream(pieces: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of pieces) {
    decoder ??= new TextDecoder(encodingOf(bytes).encoding);
    yield decoder.decode(bytes, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** UTF-8, unless a byte order mark names another. Nothing is guessed. */
export function encodingOf(bytes: Uint8Array): { readonly encoding: Encoding; readonly markLength: number } {
  const [encoding = "utf-8", mark = []] = marks.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte)) ?? [];
  return { encoding, markLength: mark.length };
}

/** Whether `decodeText` loses nothing. A U+FFFD in its result does not tell, since a valid file can hold one. */
export function isValidText(bytes: Uint8Array): boolean {
  const { encoding, markLength } = encodingOf(bytes);
  return encoding === "utf-8"
    ? isUtf8(bytes)
    : encodeText(decodeText(bytes), encoding).equals(bytes.subarray(markLength));
}

/** Without a byte order mark. */
export function encodeText(text: string, encoding: Encoding): Buffer {
  if (encoding === "utf-8") return Buffer.from(text);
  const bytes = Buffer.from(text, "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** Source may hold a stray NUL in a string, so one alone does not count. */
export function isBinary(text: string): boolean {
  const head = text.slice(0, 8000);
  if (!head.includes("\0")) return false;
  let controls = 0;
  for (const character of head) if (character < "\t" || character === "\uFFFD") controls++;
  return controls > head.length / 20;
}
