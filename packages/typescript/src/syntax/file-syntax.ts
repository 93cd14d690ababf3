import type { Exposure, ImportForm, LineMap, ReferenceDetail, ReferenceKind, SymbolFact } from "@rie/model";
import type { Identifier, Node, StringLiteralLikeNode } from "typescript/ast";

/** All that one file's tree tells, with the nodes at which only the checker can tell more. */
export interface FileSyntax {
  readonly lines: LineMap;
  readonly symbols: readonly SymbolFact[];
  /** The key of the symbol that each declaration node belongs to. */
  readonly declarations: ReadonlyMap<Node, string>;
  /** In a component's scripts, the variables that only take a prop out of its object, each with the prop's key. */
  readonly aliases: ReadonlyMap<Node, string>;
  /** Declarations that only pass on another name, such as `a` in `module.exports = { a }`. */
  readonly forwards: ReadonlyMap<Node, Referent>;
  readonly imports: readonly ImportSyntax[];
  /** Every import binding, by the node of its local name. */
  readonly bindings: ReadonlyMap<Node, Binding>;
  readonly uses: readonly Use[];
  /** The first JSX element and the first fragment. */
  readonly jsx: { readonly element?: Node; readonly fragment?: Node };
}

export interface ImportSyntax {
  /** The declaration, call or import type. */
  readonly node: Node;
  /** Absent when the specifier is computed. */
  readonly specifier: StringLiteralLikeNode | undefined;
  readonly form: ImportForm;
  readonly line: number;
  readonly statement: string;
  readonly names: readonly string[];
  readonly inFunction: boolean;
  exposure: Exposure;
  /** Whether the module is handed on as a whole. */
  escapes: boolean;
  /** The imported names that the file exports again, each with its name there. */
  readonly exported: [imported: string, as: string][];
}

/** A name that stands for something of another module. */
export interface Binding {
  /** The local name, or the exported one in `export { a } from`. */
  readonly node: Node;
  /** The name in the other module, `default` or `*`. */
  readonly imported: string;
  /** Absent for `import a = b.c`. */
  readonly from: ImportSyntax | undefined;
  /** Marked `type`, itself or with its whole statement. */
  readonly typeOnly: boolean;
  readonly uses: Identifier[];
}

export interface Use {
  readonly name: string;
  readonly line: number;
  readonly column: number;
  readonly kind: ReferenceKind;
  readonly detail: ReferenceDetail | undefined;
  readonly within: string | undefined;
  readonly caller: string | undefined;
  readonly sealed: boolean;
  /** Whether it is a name in a Vue template that no script declares: a prop, an option, a global tag or an auto-import. */
  readonly isFree?: boolean | undefined;
  /** Whether it stands in a component whose exports do not depend on the name. */
  readonly isPrivate?: boolean | undefined;
  readonly referent: Referent;
}

/** What a use refers to, as far as scopes settle it. */
export type Referent =
  | { readonly kind: "symbol"; readonly key: string }
  | { readonly kind: "local" }
  | { readonly kind: "import"; readonly binding: Binding; readonly meaning: number; readonly node?: Identifier }
  /** Not declared in this file, so it means the same in every file of the program. */
  | { readonly kind: "global"; readonly node: Identifier; readonly meaning: number }
  /** Only the checker knows. `receiver` is set when the name is a member of an imported name. */
  | { readonly kind: "location"; readonly node: Node; readonly receiver?: Binding | undefined }
  /** The function that an expression without a name gives, as in `require("./a")()`. */
  | { readonly kind: "value"; readonly node: Node }
  /** The member `name` of the type that a binding pattern takes apart. */
  | { readonly kind: "destructured"; readonly pattern: Node; readonly name: string }
  /** The member `name` of the type that is expected of an object literal or of JSX attributes. */
  | { readonly kind: "key"; readonly literal: Node; readonly name: string };
