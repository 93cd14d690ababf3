import { symbolName } from "@rie/model";
import { libraryBaseWarning } from "../refactor/rename-warnings.ts";
import { hasDecorator, ownerOf } from "../refactor/resolved-files.ts";
import type { RefactorRules } from "../refactor/rules.ts";

export const rules: RefactorRules = {
  keywords: `False None True and as assert async await class def del elif except finally from global import in is lambda
    nonlocal not or pass raise try while with yield`,
  format: { blankLines: 2, isIndented: true },
  // No bracket closes a body, so the comment on its last line is part of it.
  spanOf({ listed, ...span }, { kind }, text) {
    if (kind === "variable" || kind === "property") return { ...span, listed };
    return { ...span, end: span.end + (/^[ \t]*#.*/.exec(text.slice(span.end))?.[0].length ?? 0) };
  },
  changeSignature: async (...change) => (await import("./signature/change-signature.ts")).changeSignature(...change),
  bareImport(specifier) {
    const [, home, name] = /^(\.[\w.]*?)\.?(\w+)$/.exec(specifier) ?? [];
    return home ? `from ${home} import ${name}` : `import ${specifier}`;
  },
  // A stub declares the same symbols as its module.
  relations: (namesakes) =>
    namesakes
      .filter(({ file }) => file.endsWith(".pyi"))
      .map(({ file, key }) => [symbolName({ file, key }), symbolName({ file: file.slice(0, -1), key })]),
  fits: (other, { related, files }) =>
    [other, ...related].some((member) => ownerOf(member, files)?.bases.some((base) => /(?:^|\.)Protocol$/.test(base))),
  renameWarnings: (rename) => [
    hasDecorator(rename.symbol, /fixture$/)
      ? `Tests ask for the fixture by a parameter named "${rename.symbol.name}", and those were left as they are.`
      : libraryBaseWarning(rename),
  ],
};
