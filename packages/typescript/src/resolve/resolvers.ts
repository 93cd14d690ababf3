import { Members } from "./members.ts";
import { Modules } from "./modules.ts";
import type { ProgramView } from "./program-view.ts";
import { Symbols } from "./symbols.ts";

/** What all files of one program share. */
export interface Resolvers {
  readonly view: ProgramView;
  readonly modules: Modules;
  readonly symbols: Symbols;
  readonly members: Members;
}

export function resolversOf(view: ProgramView): Resolvers {
  const modules = new Modules(view);
  const symbols = new Symbols(view, modules);
  return { view, modules, symbols, members: new Members(view.project.checker, symbols) };
}
