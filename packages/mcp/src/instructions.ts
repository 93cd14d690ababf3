import { backendOf, languages } from "@rie/engine/internal";
import { series } from "@rie/model";
import type { Surface } from "./tools.ts";

/** What the agent is told once. It names no operation that is switched off. */
export function instructionsOf({ operations, named, dispatchers }: Surface): string {
  const offers = (operation: string): boolean => operations.some(({ name }) => name === operation);
  // A tool of its own has its own description.
  const hides = (operation: string): boolean => offers(operation) && !named.some(({ name }) => name === operation);
  const [dispatcher] = dispatchers;
  const titles = (hasCompiler: boolean): string => {
    const own = languages.filter(
      ({ extensions, traits }) => !traits.matchesByName && backendOf(extensions[0] ?? "")?.hasCompiler === hasCompiler,
    );
    return series(
      own.map(({ title }) => title),
      "and",
    );
  };
  const sentences = [
    `RIE answers from this repository as it is now: for ${titles(true)} from the compiler, and for ${titles(false)} from syntax, with doubtful links marked. In other languages it matches names.`,
    hides("explore") && "Start with explore, not grep: a question gets the source that answers it.",
    hides("read") && "read fits a long file into an outline.",
    hides("edit") && "edit writes only what adds no error.",
    'Answers carry file:line and need no checking. A "no" is exhaustive, except from matching words or names.',
    "Name code as path, name, Owner.name, path#Owner.name or path:line.",
    offers("status") && "pin and memorize outlive your context; call status when it was compacted.",
    dispatcher && `Without an ${dispatcher.key}, a tool describes them; wrong input gets the schema.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
