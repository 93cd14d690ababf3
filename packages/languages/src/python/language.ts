import { defineLanguage } from "../define-language.ts";
import { toml } from "../manifests.ts";
import { readIni } from "./resolve/ini.ts";

const isPackageFile = (file: string): boolean => /(?:^|\/)__init__\.py$/.test(file);

export const python = defineLanguage({
  name: "python",
  title: "Python",
  extensions: [".py", ".pyi"],
  scripts: [".py", ".pyi"],
  grammar: "tree-sitter-python/tree-sitter-python.wasm",
  reader: () => import("./syntax/reader.ts"),
  sketcher: () => import("./syntax/sketcher.ts"),
  rules: () => import("./resolve/rules.ts"),
  api: () => import("./api.ts"),
  refactor: async () => (await import("./refactor.ts")).rules,
  libraries: () => import("./libraries/libraries.ts"),
  documentation: () => import("./libraries/documentation.ts"),
  checker: {
    name: "ty",
    install: "pip install ty",
    versionArgument: "--version",
    driver: () => import("./checker.ts"),
  },
  typeBrackets: "[]",
  overridesProperties: true,
  tooling: {
    manifests: /(?:^|\/)(?:pyproject\.toml|setup\.cfg|setup\.py|tox\.ini|\.?pytest\.(?:ini|toml))$/,
    formats: [toml, { name: "INI", files: /\.(?:ini|cfg)$/, faultyLine: (text) => readIni(text).faultyLine }],
    projectFiles: ["pyproject.toml", "setup.py"],
    outputFolders: new Map([["build", /^(?:setup\.py|pyproject\.toml)$/]]),
    moduleFile: "__init__.py",
    environments: {
      names: ["__pycache__", "site-packages", ".tox", ".nox", ".eggs", "__pypackages__"],
      markers: ["pyvenv.cfg", "conda-meta"],
    },
  },
  traits: {
    hasLoadOrder: true,
    // A package loads before any module in it.
    loadedWith: (file) => (isPackageFile(file) ? { ending: ".py", deep: true } : undefined),
    lineComment: "#",
    registersSubclasses: true,
    inertNames:
      /^(?:(?:static|class|abstract)method|(?:cached_)?property|[gs]etter|dataclass|(?:lru_)?cache|wraps|(?:async)?contextmanager|total_ordering|overload|final|unique|deprecated|runtime_checkable|object|ABC(?:Meta)?|Generic|Protocol|TypedDict|NamedTuple|(?:Int|Str)?Enum|\w*(?:Error|Exception|Warning)|BaseModel|str|int|dict|list)$/,
    implicitMembers: /^__\w+__$/,
    modulePaths: { extension: /\.py$/, index: "__init__", dotted: true },
    isLibraryRoot: isPackageFile,
    setUpFiles: /(?:^|\/)(?:conftest|setup)\.py$/,
    doctests: { examples: /^[ \t]*>>> .*(?:\r?\n[ \t]*\S.*)*/gm, option: /--x?doctest(?:-modules|-plus)?\b(?!-)/ },
    testFixtureFile: "conftest.py",
  },
});
