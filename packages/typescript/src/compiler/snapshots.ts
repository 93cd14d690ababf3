import { isInvalidSource, readText } from "@rie/files";
import { RieError } from "@rie/model";
import type { API, Project, Snapshot } from "typescript/async";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import { ProgramView } from "../resolve/program-view.ts";
import { type Adapted, adaptedTexts } from "./adapted-texts.ts";
import { maskedText, secretsIn } from "./mask-secrets.ts";
import { type CompilerState, configPath, overlayOf } from "./state.ts";
import type { CompilerTransport } from "./transport.ts";

/** Each open program holds a checker's memory. */
const mostOpenPrograms = 4;

interface Loaded {
  readonly snapshot: Snapshot;
  readonly state: CompilerState;
  /** The overlay and the environment. While they stay, a snapshot can be updated file by file. */
  readonly frame: string;
  /** The open configs, last used last. */
  readonly open: readonly string[];
  /** The sources whose text the compiler has been given. It never reads those from the disk again. */
  readonly layered: ReadonlySet<string>;
  readonly adapted: ReadonlyMap<string, Adapted>;
  /** The paths of the secret files whose values the compiler does not see. */
  readonly masked: ReadonlySet<string>;
}

/** Keeps the compiler's view in step with the repository, at the least cost. */
export class Snapshots {
  readonly #api: API;
  readonly #transport: CompilerTransport;
  #loaded: Loaded | undefined;

  constructor(api: API, transport: CompilerTransport) {
    this.#api = api;
    this.#transport = transport;
  }

  get isEmpty(): boolean {
    return this.#loaded === undefined;
  }

  get masksSecrets(): boolean {
    return (this.#loaded?.masked.size ?? 0) > 0;
  }

  /** An open program, if the compiler now holds `state` but with these files at these hashes. */
  holding(state: CompilerState, plan: ProgramPlan, hashes: ReadonlyMap<string, string>): Project | undefined {
    const loaded = this.#loaded;
    if (loaded?.state.environment !== state.environment || loaded.state.files.size !== state.files.size)
      return undefined;
    for (const [file, { hash }] of state.files) {
      if (loaded.state.files.get(file)?.hash !== (hashes.get(file) ?? hash)) return undefined;
    }
    const project = loaded.snapshot.getConfiguredProject(configPath(state, plan));
    return project?.dirty ? undefined : project;
  }

  /** A program of `state`. It is valid until the next call. */
  async open(state: CompilerState, plan: ProgramPlan): Promise<ProgramView> {
    const config = configPath(state, plan);
    const before = this.#loaded;
    const overlay = before?.state === state ? undefined : overlayOf(state);
    const frame = overlay
      ? JSON.stringify([state.environment, state.withSecrets, state.adaptsTexts, overlay])
      : (before?.frame ?? "");
    const kept = before?.frame === frame && hasSameFiles(before.state, state) ? before : undefined;
    const adapted = kept?.state === state ? kept.adapted : await adaptedTexts(this.#api, state, kept?.adapted);
    const supplied = [...suppliedFiles(state), ...adapted.keys()];
    const layered = new Set([...(kept?.layered ?? []), ...supplied]);
    const open = [...(kept?.open.filter((other) => other !== config) ?? []), config].slice(-mostOpenPrograms);
    const plain = kept
      ? await updated(kept, { state, open, layered, adapted }, config)
      : await this.#api.createSnapshot({
          fileSystem: { ...overlay, kind: "layer", files: { ...overlay?.files, ...textsOf(state, supplied, adapted) } },
          openProjects: [config],
        });
    const masked = new Set(kept?.masked);
    const isSafe = state.withSecrets || plain === kept?.snapshot;
    const snapshot = isSafe ? plain : await this.#mask(plain, config, state, masked);
    const project = projectIn(snapshot, config);
    this.#loaded = { snapshot, state, frame, open, layered, adapted, masked };
    // The old snapshot goes last, so that the new one could take its parsed files.
    if (before && before.snapshot !== snapshot) await before.snapshot.dispose();
    return new ProgramView(this.#api, this.#transport, state, plan, snapshot, project, adapted);
  }

  /** Only a loaded program tells which secret files it reads. They are added to `masked`. */
  async #mask(snapshot: Snapshot, config: string, state: CompilerState, masked: Set<string>): Promise<Snapshot> {
    const { program, id } = projectIn(snapshot, config);
    const files: Record<string, string> = {};
    for (const path of await secretsIn(program, state)) {
      if (!masked.has(path)) files[path] = await maskedText(this.#api, path);
      masked.add(path);
    }
    const changed = Object.keys(files);
    if (changed.length === 0) return snapshot;
    const fileSystem = { kind: "layer", files } as const;
    const safe = await snapshot.update({ fileSystem, fileNotifications: { changed }, ensurePrograms: [id] });
    await snapshot.dispose();
    return safe;
  }
}

function projectIn(snapshot: Snapshot, config: string): Project {
  const project = snapshot.getConfiguredProject(config);
  if (!project) throw new RieError("compiler_failed", "The TypeScript compiler loaded no program.", "Ask again.");
  return project;
}

/** A snapshot of the same frame and files as `kept`, with `config` open and current. It may be the same one. */
async function updated(
  kept: Loaded,
  { state, open, layered, adapted }: Pick<Loaded, "state" | "open" | "layered" | "adapted">,
  config: string,
): Promise<Snapshot> {
  const changed = changedFiles(kept.state, state);
  const isOpen = kept.open.includes(config);
  const project = kept.snapshot.getConfiguredProject(config);
  if (changed.length === 0 && isOpen && !project?.dirty) return kept.snapshot;
  const given = textsOf(
    state,
    changed.filter((file) => layered.has(file)),
    adapted,
  );
  return kept.snapshot.update({
    fileSystem: Object.keys(given).length > 0 ? { kind: "layer", files: given } : undefined,
    fileNotifications: {
      changed: [...new Set([...changed.map((file) => `${state.layout.root}/${file}`), ...Object.keys(given)])],
    },
    openProjects: isOpen ? [] : [config],
    closeProjects: kept.open.filter((other) => !open.includes(other)),
    ensurePrograms: isOpen ? [project?.id ?? []].flat() : undefined,
  });
}

/** The sources that the compiler must not read itself: unsaved ones, and those whose invalid bytes it counts otherwise. */
function suppliedFiles({ files, unsaved }: CompilerState): string[] {
  const supplied: string[] = [];
  for (const [file, { hash }] of files) if (unsaved?.has(file) || isInvalidSource(hash)) supplied.push(file);
  return supplied;
}

function changedFiles(before: CompilerState, after: CompilerState): string[] {
  if (before === after) return [];
  const changed: string[] = [];
  for (const [file, { hash }] of after.files) {
    if (before.files.get(file)?.hash !== hash) changed.push(file);
  }
  return changed;
}

function hasSameFiles(before: CompilerState, after: CompilerState): boolean {
  return (
    before.files === after.files ||
    (before.files.size === after.files.size && [...after.files.keys()].every((file) => before.files.has(file)))
  );
}

function textsOf(
  { layout: { root }, unsaved }: CompilerState,
  files: readonly string[],
  adapted: Loaded["adapted"],
): Record<string, string> {
  const textsFor = (file: string): Adapted["texts"] =>
    adapted.get(file)?.texts ?? { [`${root}/${file}`]: unsaved?.get(file) ?? readText(`${root}/${file}`) ?? "" };
  return Object.fromEntries(files.flatMap((file) => Object.entries(textsFor(file))));
}
