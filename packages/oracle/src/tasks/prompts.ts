import type { Question } from "./task-file.ts";

const runtimeImport =
  "A runtime import is one that is still in the JavaScript that the compiler emits, and that runs when the file loads. Imports that the compiler erases do not count, with or without the `type` keyword, and nor do `import()` or a `require()` inside a function.";

/** The same for every arm. It names no tool. */
export function promptFor(question: Question, scope: string): string {
  const [ask, shape] = wording(question);
  return [
    ask,
    `Scope: ${scope}. Installed packages and build output do not count. Write paths relative to the current directory.`,
    `End your reply with exactly one fenced \`\`\`json block. Only that block is graded. Its form: ${shape}`,
  ].join("\n\n");
}

function wording(question: Question): [ask: string, shape: string] {
  switch (question.kind) {
    case "cycle":
      return [
        `Find a loop of runtime imports that starts at \`${question.file}\` and leads back to it. Any such loop will do. ${runtimeImport}`,
        '{"chain": ["<that file>", "<a file that it imports>", ..., "<that file>"]}',
      ];
    case "path":
      return [
        `Can you get from \`${question.from}\` to \`${question.to}\` by following imports? If so, give any such chain. Every import counts: \`import\`, \`export ... from\`, \`require()\` and \`import()\`, type-only ones too.`,
        '{"reachable": true, "chain": ["<the first file>", ..., "<the second file>"]} or {"reachable": false}',
      ];
    case "trap":
      return [
        `Are \`${question.from}\` and \`${question.to}\` in a runtime cycle, so that each leads to the other by runtime imports, directly or through other files? If not, name a direction in which there is no runtime path. ${runtimeImport}`,
        '{"runtime_cycle": true} or {"runtime_cycle": false, "no_runtime_path": {"from": "<file>", "to": "<file>"}}',
      ];
    case "impact":
      return [
        `Suppose that \`${question.file}\` stops exporting \`${question.symbol}\`, and keeps the declaration. Which other files gain a compiler error? Errors that are there already do not count.`,
        '{"files": ["<file>", ...]}',
      ];
    case "callers":
      return [
        `Which files call the method that \`${question.file}\` declares as \`${question.symbol}\`? Include that file if it does. A call counts when the type checker resolves it to this very declaration: not to a method of the same name in an interface, a base class or a subclass, and not on a value of type \`any\`.`,
        '{"files": ["<file>", ...]}',
      ];
  }
}
