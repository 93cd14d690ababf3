import type { Write } from "./journal.ts";

const kept = Array.from({ length: 12 }, (_, n) => `src/m${n}.ts`);
const deleted = ["src/gone0.ts", "src/gone1.ts", "gone2.ts"];
const created = ["src/new0.ts", "src/new/deep/new1.ts", "lib/new2.ts"];

const version = (name: string) => (file: string) => [file, `export const ${name} = "${file}";\n`] as const;

export const oldFiles: Record<string, string> = {
  ...Object.fromEntries([...kept, ...deleted].map(version("old"))),
  "src/moved.ts": "export {};\n",
};

export const newFiles: Record<string, string> = {
  ...Object.fromEntries([...kept, ...created].map(version("fresh"))),
  "lib/moved.ts": "export {};\n",
};

const bytes = (text: string | undefined) => (text === undefined ? undefined : Buffer.from(text));

/** Twenty files: changes, creates, deletes and a move. */
export const writes: Write[] = Object.keys({ ...oldFiles, ...newFiles }).map((file) => ({
  file,
  before: bytes(oldFiles[file]),
  after: bytes(newFiles[file]),
  ...(file === "lib/moved.ts" && { from: "src/moved.ts" }),
}));
