import { defineLanguage, type TreeSitterLanguage } from "../define-language.ts";
import { xml } from "../manifests.ts";

const gradleScript = /^(?:build|settings)\.gradle(?:\.kts)?$/;

/** Java and Kotlin name each other's symbols, and share their build tools. */
const jvm: Pick<TreeSitterLanguage, "family" | "rules" | "api" | "tooling" | "traits"> = {
  family: "jvm",
  rules: () => import("./resolve/rules.ts"),
  api: () => import("./api.ts"),
  tooling: {
    manifests: /(?:^|\/)(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/,
    formats: [xml],
    workspaceFiles: ["pom.xml", "settings.gradle", "settings.gradle.kts"],
    projectFiles: ["build.gradle", "build.gradle.kts"],
    outputFolders: new Map([
      ["target", /^pom\.xml$/],
      ["build", gradleScript],
      ["out", gradleScript],
    ]),
    environments: { names: [".gradle"] },
  },
  traits: {
    inertNames:
      /^(?:Deprecated|Suppress(?:Warnings)?|SafeVarargs|FunctionalInterface|Nullable|No[nt][nN]ull|Jvm\w+|Throws)$/,
    implicitMembers: /^(?:main|equals|hashCode|clone|finalize|(?:read|write)(?:Object|Resolve|Replace))$/,
    discovery: { decorated: true },
    setUpFiles: /\.gradle\.kts$/,
  },
};

export const java = defineLanguage({
  ...jvm,
  name: "java",
  title: "Java",
  extensions: [".java"],
  grammar: "tree-sitter-java/tree-sitter-java.wasm",
  reader: () => import("./java/reader.ts"),
  sketcher: () => import("./java/sketcher.ts"),
  refactor: async () => (await import("./refactor.ts")).java,
  checker: {
    name: "javac",
    install: "apt install default-jdk, brew install openjdk or winget install Microsoft.OpenJDK.21",
    versionArgument: "-version",
    driver: () => import("./checker/javac.ts"),
  },
});

export const kotlin = defineLanguage({
  ...jvm,
  name: "kotlin",
  title: "Kotlin",
  extensions: [".kt", ".kts"],
  scripts: [".kts"],
  grammar: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
  reader: () => import("./kotlin/reader.ts"),
  sketcher: () => import("./kotlin/sketcher.ts"),
  refactor: async () => (await import("./refactor.ts")).kotlin,
  overridesProperties: true,
});
