import { defineLanguage } from "../define-language.ts";
import { faultyLineOf } from "./resolve/manifests.ts";

export const go = defineLanguage({
  name: "go",
  title: "Go",
  extensions: [".go"],
  grammar: "tree-sitter-go/tree-sitter-go.wasm",
  reader: () => import("./syntax/reader.ts"),
  sketcher: () => import("./syntax/sketcher.ts"),
  rules: () => import("./resolve/rules.ts"),
  api: () => import("./api.ts"),
  refactor: async () => (await import("./refactor.ts")).rules,
  checker: {
    name: "gopls",
    install: "go install golang.org/x/tools/gopls@latest",
    versionArgument: "version",
    driver: () => import("./checker.ts"),
  },
  typeBrackets: "[]",
  tooling: {
    manifests: /(?:^|\/)go\.(?:mod|work)$/,
    formats: [{ name: "go.mod syntax", files: /\.(?:mod|work)$/, faultyLine: faultyLineOf }],
    workspaceFiles: ["go.work"],
    projectFiles: ["go.mod"],
    outputFolders: new Map([
      ["vendor", /^go\.(?:mod|work)$/],
      ["testdata", /\.go$|^go\.mod$/],
    ]),
  },
  traits: {
    lineEnds: null,
    interfaces: "implicit",
    initializers: ["init", "TestMain"],
    // A package loads as a whole, and its tests with each other.
    loadedWith: (file) => ({ ending: file.endsWith("_test.go") ? "_test.go" : ".go" }),
    linksStatically: true,
    forbidsFolderCycles: true,
  },
});
