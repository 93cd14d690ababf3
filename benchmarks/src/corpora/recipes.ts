/** How to get a code base out of a published package. */
export interface Recipe {
  readonly spec: string;
  /** For a package that ships its sources only inside source maps: which maps, and a source's path under `src`. */
  readonly maps?: { readonly files: RegExp; readonly source: RegExp };
  readonly options: Readonly<Record<string, unknown>>;
}

export const baseOptions = {
  target: "es2022",
  module: "esnext",
  moduleResolution: "bundler",
  strict: true,
  skipLibCheck: true,
  types: [],
};

export const recipes = {
  // Small, for quick runs. Barrels.
  rxjs: { spec: "rxjs@7.8.2", options: baseOptions },
  // No runtime cycle, yet one huge group once erased imports count. Decorator metadata.
  typeorm: {
    spec: "typeorm@1.1.4",
    maps: { files: /^(?!browser\/).*\.js\.map$/, source: /(?:^|\/)src\/(.+\.ts)$/ },
    options: {
      ...baseOptions,
      module: "node16",
      moduleResolution: "node16",
      experimentalDecorators: true,
      emitDecoratorMetadata: true,
      useDefineForClassFields: false,
      strictPropertyInitialization: false,
      strictFunctionTypes: false,
      useUnknownInCatchVariables: false,
    },
  },
  // VS Code's editor core: const enums, parameter decorators, a paths alias. Its type-only modules are absent.
  "vscode-editor": {
    spec: "monaco-editor@0.52.2",
    maps: { files: /^dev\/.*\.js\.map$/, source: /out-editor-src\/(.+\.ts)$/ },
    options: {
      ...baseOptions,
      experimentalDecorators: true,
      useDefineForClassFields: false,
      paths: { "vs/*": ["./src/vs/*"] },
    },
  },
  // Very large files, heavy generics, .ts specifiers.
  effect: {
    spec: "effect@4.2.1",
    options: {
      ...baseOptions,
      verbatimModuleSyntax: true,
      rewriteRelativeImportExtensions: true,
      exactOptionalPropertyTypes: true,
    },
  },
  // Element's web client: TSX, plain imports of types, long runtime loops.
  element: { spec: "matrix-react-sdk@3.114.0", options: { ...baseOptions, jsx: "react", resolveJsonModule: true } },
} satisfies Record<string, Recipe>;
