import { defineLanguage } from "../define-language.ts";
import { toml } from "../manifests.ts";

export const testAttribute = /#\[(?:\w+::)*\w*test(?:_case)?\b/;

export const rust = defineLanguage({
  name: "rust",
  title: "Rust",
  extensions: [".rs"],
  grammar: "tree-sitter-rust/tree-sitter-rust.wasm",
  reader: () => import("./syntax/reader.ts"),
  sketcher: () => import("./syntax/sketcher.ts"),
  rules: () => import("./resolve/rules.ts"),
  api: () => import("./api.ts"),
  refactor: async () => (await import("./refactor.ts")).rules,
  checker: {
    name: "rust-analyzer",
    install: "rustup component add rust-analyzer rust-src",
    versionArgument: "--version",
    // `.cargo/config.toml` and `rust-toolchain.toml` name programs that it starts.
    needsTrust: true,
    driver: () => import("./checker.ts"),
  },
  tooling: {
    manifests: /(?:^|\/)Cargo\.toml$/,
    formats: [toml],
    workspaceFiles: ["Cargo.toml"],
    outputFolders: new Map([
      ["target", /^Cargo\.toml$/],
      ["vendor", /^Cargo\.toml$/],
    ]),
    moduleFile: "mod.rs",
  },
  traits: {
    lineEnds: null,
    interfaces: "explicit",
    runsNothingAtLoad: true,
    linksStatically: true,
    inertNames:
      /^(?:derive|cfg(?:_attr)?|allow|warn|deny|expect|inline|must_use|doc|repr|deprecated|non_exhaustive|serde)$/,
    discovery: { text: "#[proc_macro" },
    isLibraryRoot: (file) => /(?:^|\/)lib\.rs$/.test(file),
    setUpFiles: /(?:^|\/)build\.rs$/,
    doctests: { examples: /^[ \t]*\/\/[/!] ?```.*(?:\r?\n[ \t]*\/\/[/!].*)+?```/gm },
    inlineTests: { marker: testAttribute, areSymbols: true },
  },
});
