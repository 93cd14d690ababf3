import fs from "node:fs";
import path from "node:path";

/** What `rie init` did to one file. */
export interface Receipt {
  readonly inserted: string;
  /** The file and the folders above it, as far as they were not there. */
  readonly created: readonly string[];
}

export type Receipts = Readonly<Record<string, Receipt | undefined>>;

const home = (root: string): string => path.join(root, ".rie");

/** Without them, as in another clone, a part is found by its shape. */
export function readReceipts(root: string): Receipts {
  const file = path.join(home(root), "setup.json");
  if (!fs.existsSync(file)) return {};
  try {
    const entries = Object.entries<Receipt | null>(JSON.parse(fs.readFileSync(file, "utf8")) ?? {});
    const isSound = ([name, receipt]: (typeof entries)[number]): boolean =>
      typeof receipt?.inserted === "string" &&
      receipt.inserted !== "" &&
      Array.isArray(receipt.created) &&
      receipt.created.every((part) => name.startsWith(part));
    return Object.fromEntries(entries.filter(isSound)) as Receipts;
  } catch (error) {
    if (error instanceof SyntaxError) return {};
    throw error;
  }
}

export function writeReceipts(root: string, receipts: Receipts): void {
  const [folder, file, ignore] = ["", "setup.json", ".gitignore"].map((name) => path.join(home(root), name)) as [
    string,
    string,
    string,
  ];
  if (Object.values(receipts).some(Boolean)) {
    fs.mkdirSync(folder, { recursive: true });
    if (!fs.existsSync(ignore)) fs.writeFileSync(ignore, "*\n");
    fs.writeFileSync(file, JSON.stringify(receipts));
  } else if (fs.existsSync(file)) {
    fs.rmSync(file);
    if (fs.readdirSync(folder).every((name) => name === ".gitignore")) fs.rmSync(folder, { recursive: true });
  }
}
