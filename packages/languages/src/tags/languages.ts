import { defineTagged, type TaggedLanguage } from "./define-tagged.ts";

export const csharp = defineTagged({
  name: "csharp",
  title: "C#",
  scipName: () => "CSharp",
  extensions: [".cs"],
  grammar: "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm",
  queries: ["c-sharp"],
  hasConditionals: true,
  tests: {
    paths: /[a-z\d]Tests\.cs$|(?:[Tt]ests?|Specs)\/.*(?:Test|Specs?)\.cs$/,
    decorators: /(?:Fact|Theory|^Test|^TestCase|^TestCaseSource|TestFixture|TestMethod|TestClass)(?:Attribute)?$/,
  },
  tooling: { outputFolders: new Map([["obj", /\.csproj$/]]) },
});

const cFamily = {
  family: "c",
  hasConditionals: true,
  hasMacros: true,
  tests: {
    paths:
      /(?:(?:^|\/)(?:tests?|test[_-][^/]*|[^/]*(?:[_.-](?:unit)?tests?|[a-z]Tests?))|(?:^|\/)(?:unit_?)?tests?\/.*)\.c(?:c|pp|xx)?$/,
  },
  tooling: { environments: { names: ["CMakeFiles"] } },
} as const;

const cppDefinition = {
  ...cFamily,
  name: "cpp",
  title: "C++",
  scipName: () => "CPP",
  extensions: [".cpp", ".cc", ".cxx", ".hpp", ".hh", ".hxx", ".ipp", ".inl", ".tpp", ".h"],
  grammar: "tree-sitter-cpp/tree-sitter-cpp.wasm",
  queries: ["cpp", "c"],
} as const satisfies TaggedLanguage;

export const cpp = defineTagged(cppDefinition);

const onlyInCpp =
  /^[ \t]*(?:(?:inline )?namespace\b[\w :]*\s*\{|class\s[\w\s]+[:{;]|template\s*<|using\s[\w :]+[=;]|(?:public|protected|private)\s*:|virtual\s|constexpr\s|enum class\s|struct\s+\w+\s*:|#[ \t]*include\s*<[a-z_]+>)|^[^/*"\n]*\w(?:::\w|[ ]?& ?\w+[,)].*\)(?: const)?;)/m;

export const c = defineTagged({
  ...cFamily,
  name: "c",
  title: "C",
  extensions: [".c", ".h"],
  grammar: "tree-sitter-c/tree-sitter-c.wasm",
  queries: ["c"],
  dialectOf: (file, text) => (file.endsWith(".h") && onlyInCpp.test(text) ? cppDefinition : undefined),
});

export const php = defineTagged({
  name: "php",
  title: "PHP",
  extensions: [".php", ".phtml"],
  grammar: "tree-sitter-php/tree-sitter-php.wasm",
  queries: ["php"],
  scripts: [".php"],
  tests: { paths: /(?:Test|Cest)\.php$|(?:^|\/)spec\/.*Spec\.php$/ },
  autoloaded: /(?:^|\/)[A-Z]\w*\.php$/,
  tooling: { projectFiles: ["composer.json"], outputFolders: new Map([["vendor", /^composer\.json$/]]) },
});

export const ruby = defineTagged({
  name: "ruby",
  title: "Ruby",
  extensions: [".rb", ".rake", ".ru"],
  grammar: "tree-sitter-ruby/tree-sitter-ruby.wasm",
  queries: ["ruby"],
  scripts: [".rb", ".rake", ".ru"],
  lineComment: "#",
  impliedExtension: ".rb",
  tests: { paths: /_(?:test|spec)\.rb$|(?:^|\/)(?:tests?|spec)\/(?:.*\/)?(?:test|spec)_(?!helper\.)[^/]*\.rb$/ },
  autoloaded: /(?:^|\/)app\//,
});

export const scala = defineTagged({
  name: "scala",
  title: "Scala",
  extensions: [".scala"],
  grammar: "tree-sitter-scala/tree-sitter-scala.wasm",
  queries: ["scala"],
  tests: {
    paths: /(?:^|\/)(?:test|it)\/.*(?:Spec|Suite|Tests?|Specification|Props|Properties)\.scala$|\.test\.scala$/,
  },
  tooling: { projectFiles: ["build.sbt"], outputFolders: new Map([["target", /\.sbt$/]]) },
});
