import { isComponentFile, originsIn, type UseSite, type UseSites, wordPattern } from "@rie/model";
import { needsTool } from "../../projects/configs/tool-paths.ts";
import { textIn } from "../../refactor/sources-matching.ts";
import { specifierReader } from "../../resolve/specifier-reader.ts";
import type { CheckContext } from "../check-changes.ts";
import { autoImportSites, nameSitesIn } from "../name-sites.ts";
import { importSites, type Side } from "./import-sites.ts";
import { lostInScripts } from "./lost-in-scripts.ts";

/**
 * The uses that a change bears on where the compiler gives no error: in sources whose types it does not check, in
 * auto-imported names, and in the imports that it does not resolve. `files` are the sources whose errors can differ.
 */
export async function scriptSites(
  context: CheckContext,
  files: readonly string[],
  isChecked: (file: string) => boolean,
): Promise<UseSites | undefined> {
  const { service, before, after, changes } = context;
  const written = new Set(changes.map((change) => change.after?.file));
  const originOf = originsIn(changes);
  const [old, now] = [sideOf(context, "before", files), sideOf(context, "after", files)];
  const unchecked = files.filter((file) => !isChecked(file));
  const moved = changes.flatMap((change) =>
    change.before?.file === change.after?.file ? [] : (change.after?.file ?? []),
  );
  const mayMeanChanged = (file: string, specifier: string): boolean =>
    old.filesMeant(originOf(file) ?? file, specifier).files.some((meant) => old.offering.has(meant));
  const loose = service
    .allImports()
    .filter(({ from, specifier, target, names }) => {
      const isAtStake = "file" in target && (old.offering.has(target.file) || now.offering.has(target.file));
      const project = service.disk.files.get(from)?.project ?? "";
      const mayHaveMoved = isAtStake || before.layout.environment !== after.layout.environment;
      if (mayHaveMoved && needsTool(service.disk.layout, project, { from, specifier, target })) return true;
      // The compiler does not see the `src` of a tag, and a declaration such as `*.vue` stands in for any component.
      const isUnseen =
        "file" in target && (isComponentFile(target.file) || (isComponentFile(from) && names.length === 0));
      if (target.kind === "source") return isUnseen && !after.files.has(target.file);
      if (target.kind === "asset" && target.paths.some((path) => old.offering.has(path))) return true;
      const isLoose = target.kind === "package" ? !target.installed : ["asset", "unresolved"].includes(target.kind);
      return isLoose && after.files.has(from) && mayMeanChanged(from, specifier);
    })
    .map(({ from }) => from);
  const automatic = files.filter((file) =>
    service
      .importsOf(file)
      .some(({ form, target }) => form === "use" && "file" in target && old.offering.has(target.file)),
  );
  const scripts = [...unchecked, ...loose, ...moved.filter((file) => originOf(file))].filter((file) =>
    after.files.has(file),
  );
  if (scripts.length + automatic.length === 0) return undefined;

  const { lost, lostMembers, newlyFree } = await lostInScripts(service, changes);
  const spellsLost = new RegExp(wordPattern([...lost]));
  const named = unchecked.filter(
    (file) => written.has(file) || (lost.size > 0 && spellsLost.test(textIn(after, file))),
  );
  const importsChanged = (file: string): boolean =>
    written.has(file) ||
    loose.includes(file) ||
    service.importsOf(file).some(({ target }) => target.kind !== "source" || old.offering.has(target.file)) ||
    before.layout !== after.layout;
  const importers = [...new Set(scripts.filter(importsChanged))];

  const question = { names: new Set([...lost, ...newlyFree]), lostMembers };
  const sitesOn = async (side: Side, importing: readonly string[], naming: readonly string[]): Promise<UseSite[]> => [
    ...(await importSites(service, side, importing, { old, originOf: side === old ? (file) => file : originOf, lost })),
    ...(await nameSitesIn(service.checker, side.checked, naming, question)),
    ...(await autoImportSites(
      service.checker,
      side.checked,
      side === now ? automatic : naming.filter((file) => automatic.includes(file)),
    )),
  ];
  const sites = await sitesOn(now, importers, named);
  // Turning to the other state costs a new checker, which most changes do without.
  const faulty = new Set(sites.flatMap(({ file, status }) => (status === "own" || status === "library" ? [] : file)));
  const sources = [...faulty].some((file) => written.has(file)) ? changes.flatMap((one) => one.before?.file ?? []) : [];
  const earlier = [...new Set([...[...faulty].flatMap((file) => originOf(file) ?? []), ...sources])];
  const readable = earlier.filter((file) => before.files.has(file));
  return { before: await sitesOn(old, readable, readable), after: sites, lost, lostMembers };
}

function sideOf(context: CheckContext, side: "before" | "after", files: readonly string[]): Side {
  const { service, changes, checked } = context;
  const state = context[side];
  const changed = changes.flatMap((change) => change[side]?.file ?? []);
  const barrels = files.filter((file) => service.importsOf(file).some(({ exposure }) => exposure === "alias"));
  let reader: Side["filesMeant"] | undefined;
  return {
    state,
    checked: checked(state),
    offering: new Set([...changed, ...barrels]),
    filesMeant(from, specifier) {
      reader ??= specifierReader(state.layout, [...new Set([...state.files.keys(), ...changed])]);
      return reader(from, specifier);
    },
  };
}
