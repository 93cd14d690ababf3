// What renames, moves and fixes ask of the checker. It loads the compiler's client, which a warm answer does without.

export type {
  BindingKind,
  Call,
  Code,
  Definition,
  FunctionCode,
  Imported,
  LoadUse,
  Name,
  Primitive,
  Request,
  WrittenImport,
  WrittenName,
} from "@rie/syntax";
export { bringsGlobals } from "./check/brings-globals.ts";
export { type Destinations, destinationsOf } from "./check/destinations.ts";
export { type EmittedModule, emittedModules } from "./check/emitted-module.ts";
export { type Exports, exportsOf } from "./check/exports.ts";
export type { Member } from "./check/fixes/lack.ts";
export { missingProperties } from "./check/fixes/missing-properties.ts";
export type { Placeholder } from "./check/fixes/placeholder.ts";
export { promiseFactsAt } from "./check/fixes/promises.ts";
export { lastImports } from "./check/fixes/questions.ts";
export { undeclaredMember } from "./check/fixes/undeclared-member.ts";
export { unimplementedMembers } from "./check/fixes/unimplemented-members.ts";
export type { DeclarationId } from "./check/mentions/declarations.ts";
export { type Flow, flowsIn, librariesMatch } from "./check/mentions/flows.ts";
export { type Mention, type Mentions, mentionsIn } from "./check/mentions/mentions.ts";
export { nameSitesIn } from "./check/name-sites.ts";
export { optionErrors } from "./check/option-errors.ts";
export { settingPathsIn } from "./layout/setting-paths.ts";
