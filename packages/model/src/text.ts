/** Decodes a file as the compiler does: UTF-16 by its byte order mark, otherwise UTF-8. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const units = (): Buffer => buffer.subarray(2, buffer.length - (buffer.length % 2));
  if (buffer[0] === 0xff && buffer[1] === 0xfe) return units().toString("utf16le");
  if (buffer[0] === 0xfe && buffer[1] === 0xff) return Buffer.from(units()).swap16().toString("utf16le");
  return buffer.toString("utf8", buffer[0] === 0xef && buffer[1] === 0xbb && buffer[2] === 0xbf ? 3 : 0);
}
