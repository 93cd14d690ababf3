import { hashOf } from "@rie/files";
import { type FileRecord, groupBy } from "@rie/model";
import { lockfiles, type ProjectLayout, relocatable } from "@rie/typescript";
import { type Inputs, type Loaded, rivalsOf } from "@rie/typescript/compiler";
import { OutsideFiles } from "../update/outside-files.ts";

/** One hash for each thing that can change a part's facts, under the words that name it when it differs. */
export type Key = Readonly<Record<string, string>>;

type Records = ReadonlyMap<string, FileRecord>;

/** The half of a key that the disk decides. */
export function diskKey(layout: ProjectLayout, records: Records, project: string, inputs: Inputs): Key {
  const owned = groupBy(records.keys(), (file) => {
    const owner = layout.owners.get(file);
    return owner?.listed ? owner.project : undefined;
  });
  const contents = (files: readonly string[]): string => digest(files.map((file) => [file, records.get(file)?.hash]));
  const projects = [project, ...inputs.projects.filter((id) => id !== project)].flatMap((id) => {
    const { options, references } = layout.projects.get(id) ?? {};
    return [
      [`the sources of ${id}`, contents((owned.get(id) ?? []).toSorted())],
      [`the config of ${id}`, digest([options && relocatable(layout.root, options), references])],
    ];
  });
  return {
    ...Object.fromEntries(projects),
    "the lockfile": new OutsideFiles(layout, lockfiles).fingerprint,
    "the installed packages or the package manifests": layout.environment,
    "the globals, or the unlisted files, that it uses": contents(inputs.files),
    "the files that could capture or mend its imports": digest(rivalsOf(layout, inputs)),
    "the generated or JSON files that it imports": new OutsideFiles(layout, inputs.outside).fingerprint,
  };
}

/** The half that depends on how files fall into programs, and on what the part's program loads. */
export function programKey(layout: ProjectLayout, records: Records, inputs: Inputs, loaded: Loaded): Key {
  const projects = new Set(inputs.projects);
  const listed = [...layout.owners].filter(([, { listed, project }]) => listed && projects.has(project));
  const places = [...listed.map(([file]) => file), ...inputs.files].map((file) => {
    const record = records.get(file);
    return [file, record?.project, record?.program];
  });
  return {
    "the programs that its files are read in": digest(places),
    "the files with globals in its program": digest([globalsAmong(loaded, records), loaded.installedGlobals]),
    "the generated files in its program": new OutsideFiles(layout, loaded.generated).fingerprint,
  };
}

export function globalsAmong({ sources }: Loaded, records: Records): string[] {
  return sources.filter((file) => records.get(file)?.reach !== "module");
}

/** Why a part's key no longer holds, if it does not. */
export function mismatch(stored: Key, current: Key): string | undefined {
  const differing = Object.keys(current).find((name) => stored[name] !== current[name]);
  return differing && `${differing} changed`;
}

export function digest(value: unknown): string {
  return hashOf(JSON.stringify(value));
}
