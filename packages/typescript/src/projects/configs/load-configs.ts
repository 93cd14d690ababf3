import { absolute, relative } from "@rie/files";
import { RieError } from "@rie/model";
import type { ConfigContext } from "./find-base.ts";
import { remedyForMissing } from "./generated-configs.ts";
import { loadTsconfig, type Tsconfig } from "./tsconfig.ts";

/** Loads the named config, or else every one that is a project, and all that they reference. */
export function loadConfigs(
  context: ConfigContext,
  found: readonly string[],
  named: string | undefined,
  inScripts: readonly string[],
): Tsconfig[] {
  const { root, problems } = context;
  const candidates = found.filter((file) => /(?:^|\/)[jt]sconfig[^/]*$/.test(file)).map((file) => absolute(root, file));
  const loaded = new Map<string, Tsconfig | undefined>();
  const load = (file: string): Tsconfig | undefined => {
    if (!loaded.has(file)) loaded.set(file, loadTsconfig(context, file));
    return loaded.get(file);
  };
  if (named !== undefined && !load(named)) {
    throw new RieError(
      "bad_tsconfig",
      `There is no config file at ${named}.`,
      "Name an existing tsconfig, or none to use all.",
    );
  }
  const queue = new Set(named === undefined ? candidates.filter(isMain) : [named]);
  for (const file of queue) {
    if (!load(file))
      problems.add(`${relative(root, file)} cannot be read, so its options do not apply. Restore the file.`);
    for (const reference of load(file)?.references ?? []) {
      const fault = `${relative(root, file)} references ${relative(root, reference)}, which is not there`;
      if (load(reference)) queue.add(reference);
      else problems.add(`${fault}. ${remedyForMissing(reference, "Fix the path")}.`);
    }
  }
  if (named === undefined) {
    // `tsconfig.test.json` is a project, and `tsconfig.base.json` is not.
    const bases = new Set(candidates.flatMap((file) => load(file)?.bases ?? []));
    for (const file of candidates) if (!bases.has(file) || inScripts.includes(file)) queue.add(file);
  }
  return [...queue].flatMap((file) => load(file) ?? []);
}

export function isMain(file: string): boolean {
  return /(?:^|\/)[jt]sconfig\.json$/.test(file);
}
