import { isRefusal, symbolName } from "@rie/model";
import { libraryBaseWarning } from "../refactor/rename-warnings.ts";
import { ownerOf } from "../refactor/resolved-files.ts";
import type { RefactorRules } from "../refactor/rules.ts";
import { keywords } from "./keywords.ts";
import { fixtureMentions, fixtureRelations } from "./refactor/fixtures.ts";
import { move } from "./refactor/move.ts";
import { quotedNames } from "./refactor/quoted-names.ts";

export const rules: RefactorRules = {
  keywords,
  move,
  format: { blankLines: 2, isIndented: true, emptyStatement: "pass" },
  // No bracket closes a body, so the comment on its last line is part of it.
  spanOf({ listed, ...span }, { kind }, text) {
    if (kind === "variable" || kind === "property") return { ...span, listed };
    return { ...span, end: span.end + (/^[ \t]*#.*/.exec(text.slice(span.end))?.[0].length ?? 0) };
  },
  changeSignature: async (...change) => (await import("./signature/change-signature.ts")).changeSignature(...change),
  symbolMover: () => import("./move-symbol/move-symbols.ts"),
  bareImport(specifier) {
    const [, home, name] = /^(\.[\w.]*?)\.?(\w+)$/.exec(specifier) ?? [];
    return home ? `from ${home} import ${name}` : `import ${specifier}`;
  },
  relations: (namesakes, files) => [
    ...fixtureRelations(namesakes, files),
    // A stub declares the same symbols as its module.
    ...namesakes
      .filter(({ file }) => file.endsWith(".pyi"))
      .map(({ file, key }) => [symbolName({ file, key }), symbolName({ file: file.slice(0, -1), key })] as const),
  ],
  mentionsOf(rename) {
    const [asked, quoted] = [fixtureMentions(rename), quotedNames(rename)];
    if (isRefusal(asked)) return asked;
    return isRefusal(quoted) ? quoted : [...asked, ...quoted];
  },
  fits: (other, { related, files }) =>
    [other, ...related].some((member) => ownerOf(member, files)?.bases.some((base) => /(?:^|\.)Protocol$/.test(base))),
  renameWarnings: (rename) => [libraryBaseWarning(rename)],
};
