import path from "node:path";
import { withIndex } from "../tools/with-index.ts";

interface Declared {
  readonly file: string;
  readonly key: string;
  readonly name: string;
  readonly kind: string;
  readonly parent: string | null;
  readonly line: number;
  readonly spans: string;
}

/** Gives one name to a declaration, however a tool points at it. Tools differ on constructors, so each is its class. */
export class Places {
  readonly #byFile = new Map<string, Declared[]>();

  constructor(root: string) {
    const query = "select file, key, name, kind, parent, line, spans from symbols order by line";
    for (const symbol of withIndex(path.join(root, ".rie"), (index) => index.prepare<[], Declared>(query).all())) {
      if (!this.#byFile.get(symbol.file)?.push(symbol)) this.#byFile.set(symbol.file, [symbol]);
    }
  }

  named(symbol: string): string | undefined {
    const [file = "", key] = symbol.split("#");
    return this.#nameOf(file, (declared) => declared.key === key);
  }

  /** By a line of the declaration, and the name that it was called by. */
  at(file: string, line: number, name: string): string | undefined {
    const spans = ({ spans }: Declared): boolean =>
      (JSON.parse(spans) as [number, number][]).some(([first, last]) => first <= line && line <= last);
    return (
      this.#nameOf(file, (declared) => declared.line === line && declared.name === name) ??
      this.#nameOf(file, (declared) => declared.line === line) ??
      this.#nameOf(file, (declared) => declared.name === name && spans(declared))
    );
  }

  within(file: string, name: string, first: number, last: number): string | undefined {
    const inside = this.#nameOf(
      file,
      (declared) => declared.name === name && first <= declared.line && declared.line <= last,
    );
    return inside ?? this.at(file, first, name);
  }

  #nameOf(file: string, isIt: (declared: Declared) => boolean): string | undefined {
    const found = this.#byFile.get(file)?.find(isIt);
    return found && `${file}#${found.kind === "constructor" ? found.parent : found.key}`;
  }
}
