import path from "node:path";
import { IndexStore, indexFormat } from "@rie/store";

/** All facts of an index, by file. */
export function storedIn(stateDir: string) {
  const store = new IndexStore(path.join(stateDir, `index-v${indexFormat}.db`));
  const imports = store.files.imports();
  const files = store.files.records().map(({ path: file, syntaxError }) => {
    const uses = store.uses.from(file).sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
    return [file, { syntaxError, imports: imports.get(file), symbols: store.symbols.inFile(file), uses }] as const;
  });
  store.close();
  return Object.fromEntries(files);
}
