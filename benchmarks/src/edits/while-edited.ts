import fs from "node:fs";
import path from "node:path";
import type { BodyEdit } from "./body-edit.ts";

const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function whileEdited<T>(
  root: string,
  { file, edited }: Omit<BodyEdit, "symbol">,
  work: () => Promise<T>,
): Promise<T> {
  return whileRewritten(root, new Map([[file, edited]]), work);
}

/** The files get their bytes back afterwards, also when the work fails or the process is interrupted. */
export async function whileRewritten<T>(
  root: string,
  texts: ReadonlyMap<string, string>,
  work: () => Promise<T>,
): Promise<T> {
  const write = (contents: ReadonlyMap<string, string | Buffer>): void => {
    for (const [file, content] of contents) fs.writeFileSync(path.join(root, file), content);
  };
  const originals = new Map([...texts.keys()].map((file) => [file, fs.readFileSync(path.join(root, file))]));
  const restore = (): void => write(originals);
  // Only for as long as the edit lasts: with a handler, a signal has to wait for synchronous work such as the checker's.
  const interrupt = (signal: NodeJS.Signals): void => {
    restore();
    process.kill(process.pid, signal);
  };
  for (const signal of signals) process.once(signal, interrupt);
  try {
    write(texts);
    return await work();
  } finally {
    restore();
    for (const signal of signals) process.off(signal, interrupt);
  }
}
