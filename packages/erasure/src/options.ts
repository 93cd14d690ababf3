import type { CompilerOptions } from "typescript/async";

/** The compiler options that bear on erasure, with two that only TypeScript 5.4 and older know. */
export interface ErasureOptions
  extends Pick<
    CompilerOptions,
    | "verbatimModuleSyntax"
    | "isolatedModules"
    | "preserveConstEnums"
    | "experimentalDecorators"
    | "emitDecoratorMetadata"
    | "strict"
    | "strictNullChecks"
    | "jsx"
    | "jsxFactory"
    | "jsxFragmentFactory"
    | "jsxImportSource"
    | "reactNamespace"
  > {
  readonly importsNotUsedAsValues?: "remove" | "preserve" | "error" | undefined;
  readonly preserveValueImports?: boolean | undefined;
}
