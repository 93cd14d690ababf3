// The one request that RIE makes past the compiler's client, and so the one place that knows its wire format.
// Member accesses are most of what is asked, and nine answers in ten repeat a symbol. The client would parse each
// and build an object for it; here a repeat costs one look-up of its id.
import type { Node } from "typescript/ast";
import type { Project, Snapshot } from "typescript/async";
import type { CompilerTransport } from "./transport.ts";

/** The parts of a symbol that tell what it is and where. The client's `Symbol` has them too. */
export interface SymbolOutline {
  readonly id: number;
  readonly flags: number;
  readonly checkFlags: number;
  readonly declarations: readonly { readonly path: string; readonly index: number }[];
}

interface WireNode extends Node {
  readonly index: number;
}

const opening = '{"reference":';
const idField = '"id":';

/** The symbols at some nodes, each given to `read` only the first time that `known` lacks it. */
export async function symbolsAt<T>(
  transport: CompilerTransport,
  { snapshot, project }: { readonly snapshot: Snapshot; readonly project: Project },
  nodes: readonly Node[],
  known: Map<number, T>,
  read: (symbol: SymbolOutline, node: Node) => T,
): Promise<(T | undefined)[]> {
  const locations = nodes.map(
    (node) => `${indexOf(node)}.${(node.getSourceFile() as { handleFileKey?: string }).handleFileKey}`,
  );
  const request = { snapshot: snapshot.id, project: (project as Project & { handle: number }).handle, locations };
  const bytes = await transport.send("getSymbolsAtLocations", Buffer.from(JSON.stringify(request)));
  // As Latin-1, offsets in the text are offsets in the bytes. A quote inside a string is escaped, so no name can
  // look like an opening.
  const text = bytes.toString("latin1");
  let at = 1;
  return nodes.map((node) => {
    if (text.startsWith("null", at)) {
      at += "null,".length;
      return undefined;
    }
    const start = at;
    const next = text.indexOf(opening, start + 1);
    const end = text.lastIndexOf("}", next < 0 ? text.length : next) + 1;
    at = end + 1;
    const idAt = text.indexOf(idField, start) + idField.length;
    const id = Number.parseInt(text.slice(idAt, idAt + 20), 10);
    if (!known.has(id)) known.set(id, read(outlineOf(id, bytes.toString("utf8", start, end)), node));
    return known.get(id);
  });
}

/** The index under which the compiler names this node. */
export function indexOf(node: Node): number {
  return (node as WireNode).index;
}

function outlineOf(id: number, json: string): SymbolOutline {
  const {
    flags,
    checkFlags = 0,
    declarations = [],
  } = JSON.parse(json) as { flags: number; checkFlags?: number; declarations?: string[] };
  // A handle is `index.kind.#file.path`.
  const place = (handle: string): SymbolOutline["declarations"][number] => ({
    index: Number.parseInt(handle, 10),
    path: handle.slice(handle.indexOf(".", handle.indexOf("#")) + 1),
  });
  return { id, flags, checkFlags, declarations: declarations.map(place) };
}
