/** A tool of the default list. Its schema sits in the agent's context all the time. */
export interface DailyTool {
  /** For a model that could also use grep, a file reader or a shell. It says what those would get wrong. */
  readonly description: string;
  /** Inputs that the schema leaves out. They work all the same, and wrong input has them listed. */
  readonly rare?: readonly string[];
}

/** In the order of the list. The other operations share two tools. */
export const dailyTools: Readonly<Record<string, DailyTool>> = {
  explore: {
    description:
      "Start here, not with grep. Give a question or an error message; get the source that answers it, and the calls that join it.",
    rare: ["budget"],
  },
  read: {
    description:
      "One symbol, path#test title or path:10-40, without the rest of its file. A long file comes as an outline.",
  },
  find_module: {
    description:
      "Where a name is declared, with its signature, without grep's noise. With package, a library's API as installed.",
    rare: ["language", "offset"],
  },
  find_symbol_references: {
    description: "Every use of a symbol. Unlike grep, it follows aliases and barrels, and leaves out namesakes.",
  },
  trace_callers: {
    description:
      "Who calls a function, and who calls those, also through interfaces. One call replaces rounds of grep.",
  },
  analyze_impact: {
    description: "What changing a symbol or file can break, and which tests to run. With change, what stops compiling.",
    rare: ["exhaustive", "runner"],
  },
  find_related_files: {
    description: "What a file imports and who imports it, through the aliases that grep misses.",
    rare: ["ranked", "task", "imported_name"],
  },
  dependency_path: { description: "The shortest import chain between two files or symbols, or a proved no." },
  find_circular_dependencies: {
    description: "Import cycles that exist at runtime. Type-only and lazy imports do not count.",
    rare: ["all_languages", "full", "offset"],
  },
  find_cycle_through_file: { description: "The shortest runtime import loop through a file." },
  edit: {
    description:
      "Edits any files in one batch, written only if it adds no type error. Renames, moves and signature changes update every use. It adds missing imports.",
    rare: ["heal", "placeholders", "mode", "limit", "offset"],
  },
  check: {
    description: "The type errors that uncommitted changes add, or all. Use it after editing with other tools.",
    rare: ["mode", "offset"],
  },
};
