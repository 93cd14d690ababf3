import { isComponentFile, LineMap, RieError } from "@rie/model";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import { traits } from "../language.ts";
import { type ComponentMap, mapIn, type Range, type Script, type Span } from "./conversion.ts";

/** A name of the virtual text, where the component has it. */
export interface WrittenName extends Range {
  /** False where the syntax only implies it, as `v-model` does `modelValue`. */
  readonly isSpelt: boolean;
}

/** Leads from a component's virtual text, which the compiler reads, to the text that somebody wrote. */
export class Mapping {
  readonly text: string;
  readonly map: ComponentMap;
  readonly tree: SourceFile;
  #lines: LineMap | undefined;

  constructor(tree: SourceFile, map: ComponentMap) {
    this.text = tree.originalText;
    this.tree = tree;
    this.map = map;
  }

  get lines(): LineMap {
    this.#lines ??= new LineMap(this.text, traits);
    return this.#lines;
  }

  /** Nothing in generated code. */
  offsetOf(offset: number): number | undefined {
    const [at, length, start, ownLength] = this.#spanAt(offset) ?? [];
    if (at === undefined || start === undefined) return undefined;
    return length === ownLength ? start + offset - at : start;
  }

  /** Of an identifier, or of the inside of a string. */
  nameOf(node: Node): WrittenName | undefined {
    const quote = Number(
      node.kind === SyntaxKind.StringLiteral || node.kind === SyntaxKind.NoSubstitutionTemplateLiteral,
    );
    return node.pos < 0 ? undefined : this.nameBetween(node.getStart() + quote, node.end - quote);
  }

  nameBetween(from: number, to: number): WrittenName | undefined {
    // A converter may map a name's first letter apart.
    const span = to > from ? this.#spanAt(to - 1) : undefined;
    if (!span) return undefined;
    const [at, length, start, ownLength] = span;
    const name = this.tree.text.slice(from, to);
    const end = start + to - at;
    if (length === ownLength && this.text.slice(end - name.length, end) === name)
      return { start: end - name.length, end, isSpelt: true };
    if (length > name.length + 2) return undefined;
    const written = folded(this.text.slice(start, start + ownLength));
    return { start, end: start + ownLength, isSpelt: [written, `on${written}`].includes(folded(name)) };
  }

  /** The script that holds an offset of the written text. */
  scriptAt(offset: number): Script | undefined {
    return this.map.scripts.find(({ start, end }) => start <= offset && offset < end);
  }

  #spanAt(offset: number): Span | undefined {
    const { spans } = this.map;
    let [low, high] = [0, spans.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((spans[middle] as Span)[0] <= offset) low = middle + 1;
      else high = middle;
    }
    const span = spans[low - 1];
    return span && offset < span[0] + span[1] ? span : undefined;
  }
}

const mappings = new WeakMap<SourceFile, Mapping>();

/** Nothing for the tree of an ordinary source. */
export function mappingOf(tree: SourceFile): Mapping | undefined {
  if (!mappings.has(tree) && isComponentFile(tree.canonicalSourceFileName ?? tree.fileName)) {
    const map = mapIn(tree.text);
    if (!map) throw converterFailure(`gave nothing for ${tree.fileName}`);
    mappings.set(tree, new Mapping(tree, map));
  }
  return mappings.get(tree);
}

/** Where a node starts in its file as it is written. Nothing for generated code. */
export function writtenStart(node: Node): number | undefined {
  const mapping = mappingOf(node.getSourceFile());
  return mapping ? mapping.offsetOf(node.getStart()) : node.getStart();
}

export function converterFailure(cause: string): RieError {
  const message = `The process that converts components ${cause}, so they were not checked.`;
  return new RieError("compiler_failed", message, "Ask again, which starts a new one.");
}

/** The same for all spellings of a name: `RowLabel`, `rowLabel` and `row-label`. */
export function folded(name: string): string {
  return name.replace(/[-'"]/g, "").toLowerCase();
}
