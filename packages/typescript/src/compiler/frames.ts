// The compiler's binary protocol: each message is a MessagePack array of a type, a method name and a payload.

const arrayOfThree = 0x93;
const uint8 = 0xcc;
const bin8 = 0xc4;
const bin32 = 0xc6;
const messageType = { request: 1, response: 4 };

export function encodeRequest(method: string, payload: Uint8Array): Buffer {
  const head = Buffer.from([
    arrayOfThree,
    messageType.request,
    bin8,
    method.length,
    ...Buffer.from(method),
    bin32,
    0,
    0,
    0,
    0,
  ]);
  head.writeUInt32BE(payload.length, head.length - 4);
  return Buffer.concat([head, payload]);
}

/** Cuts a stream of chunks into replies. Each payload gets a buffer of its own, so that none keeps another alive. */
export class FrameReader {
  readonly #onReply: (ok: boolean, payload: Buffer) => void;
  #partialHead: Buffer | undefined;
  #reply: { readonly ok: boolean; readonly payload: Buffer; filled: number } | undefined;

  constructor(onReply: (ok: boolean, payload: Buffer) => void) {
    this.#onReply = onReply;
  }

  push(chunk: Buffer): void {
    let rest = this.#partialHead ? Buffer.concat([this.#partialHead, chunk]) : chunk;
    this.#partialHead = undefined;
    while (rest.length > 0) {
      if (!this.#reply) {
        const head = readHead(rest);
        if (!head) {
          this.#partialHead = rest;
          return;
        }
        this.#reply = { ok: head.ok, payload: Buffer.allocUnsafe(head.size), filled: 0 };
        rest = rest.subarray(head.end);
      }
      const reply = this.#reply;
      const copied = rest.copy(reply.payload, reply.filled);
      reply.filled += copied;
      rest = rest.subarray(copied);
      if (reply.filled < reply.payload.length) return;
      this.#reply = undefined;
      this.#onReply(reply.ok, reply.payload);
    }
  }
}

function readHead(bytes: Buffer): { ok: boolean; size: number; end: number } | undefined {
  const typeAt = bytes[1] === uint8 ? 2 : 1;
  const name = readLength(bytes, typeAt + 1);
  const payload = name && readLength(bytes, name.end + name.size);
  return payload && { ok: bytes[typeAt] === messageType.response, ...payload };
}

function readLength(bytes: Buffer, at: number): { size: number; end: number } | undefined {
  const marker = bytes[at];
  if (marker === undefined) return undefined;
  const width = 1 << (marker - bin8);
  return at + width < bytes.length ? { size: bytes.readUIntBE(at + 1, width), end: at + 1 + width } : undefined;
}
