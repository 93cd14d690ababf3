import { insertion, TextEditor } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import type { LanguageService } from "../language-service.ts";
import { importLayout } from "../syntax/fixes/import-layout.ts";
import { nodeAt } from "../syntax/fixes/node-at.ts";
import { addImport, type NewImport } from "./fixes/add-import.ts";
import { withoutName } from "./leftovers/leftovers.ts";
import type { Style } from "./print-imports.ts";

/** Changes a source's imports and exports. Each step sees a fresh tree, so that none has to know of another. */
export class SourceEditor extends TextEditor {
  readonly style: Style;
  readonly #parse: LanguageService["parse"];

  constructor(parse: LanguageService["parse"], file: string, text: string, style: Style, example?: string) {
    super(file, text, example);
    this.style = style;
    this.#parse = parse;
  }

  tree(): Promise<SourceFile> {
    return this.#parse(this.file, this.text);
  }

  /** Adds lines below the imports, or above the code. */
  async addToHead(code: string): Promise<void> {
    const { after, top } = importLayout(await this.tree());
    const rest = top < this.text.length ? "\n\n" : "\n";
    this.apply(after ? insertion(after.offset, `\n\n${code}`) : insertion(top, code + rest));
  }

  /** A new statement goes with the other imports, or below the statement that ends at `below`. */
  async addImport(wanted: NewImport, below?: number): Promise<void> {
    const layout = importLayout(await this.tree());
    const after = below === undefined ? layout.after : { offset: this.endOfLine(below), isImport: true };
    // A move keeps the order in which modules load.
    this.apply(addImport(this.text, { ...layout, movable: [], after }, wanted, this.style));
  }

  /** Takes a name out of its import or export. With `keepsLoading`, the last one leaves an import of the module alone. */
  async dropName(offset: number, keepsLoading = false): Promise<void> {
    const tree = await this.tree();
    this.remove(withoutName(tree, nodeAt(tree, this.now(offset)), () => keepsLoading));
  }
}
