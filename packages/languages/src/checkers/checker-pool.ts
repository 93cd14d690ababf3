import { foldName, withMirror } from "@rie/files";
import type { Fallback, RieError, Server, StartServer } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import type { CheckedLanguage } from "./checked-languages.ts";
import {
  type Checker,
  CheckerFailure,
  type CheckerSession,
  type Diagnosis,
  type Driver,
  type View,
} from "./checker.ts";
import { environmentFor, findChecker } from "./find-checker.ts";
import { environmentOf, keyOf, viewOf } from "./views.ts";

/** A checker for one call. */
export interface Answers extends Omit<CheckerSession, "alive"> {
  readonly driver: Driver;
}

interface Running {
  readonly session: CheckerSession;
  readonly environment: string;
  /** What the disk held when it started. */
  readonly disk: View;
  /** Its last answers, so that the errors before an edit are asked for once. */
  readonly known: Map<string, Diagnosis>;
  end(): Promise<void>;
}

const mostKnown = 8;

/** Beyond this many changes on disk, as after a checkout, a new start is quicker. */
const mostDiffering = 200;

/** So long is a checker that hung left alone, which would otherwise hold up every call. */
const restMs = 5 * 60_000;

/** A repository's running checkers. They rest and end with its compiler. */
class CheckerPool implements Server {
  alive = true;
  reason: RieError | undefined;
  readonly running = new Map<string, Running>();
  readonly hung = new Map<Checker, { readonly failure: CheckerFailure; readonly until: number }>();
  /** What ends each process. */
  readonly ends = new Set<() => Promise<void>>();

  async close(reason?: RieError): Promise<void> {
    [this.alive, this.reason] = [false, reason];
    await Promise.all([...this.ends].map((end) => end()));
  }
}

const startPool: StartServer<CheckerPool> = async () => new CheckerPool();

/** Lends a language's checker, which can be shown `views`, or says why there is no answer. Other `variables` get one of their own. */
export async function withChecker<T>(
  index: TreeSitterIndex,
  language: CheckedLanguage,
  views: readonly View[],
  work: (answers: Answers) => Promise<T>,
  variables: Readonly<Record<string, string>> = {},
): Promise<{ readonly answer: T } | { readonly fallback: Fallback }> {
  const { servers, layout } = index;
  const { checker } = language;
  const fallback = (cause: Fallback["cause"], reason: string) => ({ fallback: { name: checker.name, cause, reason } });
  if (checker.needsTrust && !servers.isTrusted) return fallback("untrusted", "starts only with --trust");
  const [{ driver }, pool] = await Promise.all([checker.driver(), servers.get(startPool)]);
  const hung = pool.hung.get(checker);
  if (hung && Date.now() < hung.until) return fallback("failed", hung.failure.message);
  const disk = viewOf(index, language);
  const name = `${checker.name} ${Object.values(variables)}`;
  const known = pool.running.get(name);
  const environment = known && environmentOf(index, language, driver, disk);
  const isCurrent =
    known?.session.alive &&
    known.environment === environment &&
    canShow(driver, known.disk, disk) &&
    isNear(known.disk, disk);
  if (!isCurrent) await known?.end();
  let running = isCurrent ? known : undefined;
  const needsMirror = !views.every(
    (view) => canShow(driver, running?.disk ?? disk, view) && canShow(driver, disk, view),
  );
  const program = running && !needsMirror ? "" : await findChecker(checker, layout.root, disk.manifests.keys());
  if (program === undefined) return fallback("missing", "is not installed");

  const start = async (root: string, view: View): Promise<Running> => {
    let stop = async (): Promise<void> => undefined;
    const end = async (): Promise<void> => {
      await stop();
      pool.ends.delete(end);
    };
    const onStart = (given: typeof stop): void => {
      stop = given;
      pool.ends.add(end);
      if (!pool.alive) void end();
    };
    const env = { ...environmentFor(layout.root), ...variables };
    const launch = { program, env, repositoryRoot: layout.root, root, onStart };
    const key = environment ?? environmentOf(index, language, driver, disk);
    try {
      const session = await driver.start({ ...launch, isTrusted: servers.isTrusted }, view);
      return { session, environment: key, disk: view, known: new Map(), end };
    } catch (error) {
      await end();
      throw error;
    }
  };
  try {
    if (needsMirror) return { answer: await inMirrors(layout.root, driver, disk, start, work) };
    running ??= await start(layout.root, disk);
    pool.running.set(name, running);
    return { answer: await work(answersOf(driver, running)) };
  } catch (error) {
    if (pool.reason) throw pool.reason;
    if (!(error instanceof CheckerFailure)) throw error;
    if (error.isTimeout) pool.hung.set(checker, { failure: error, until: Date.now() + restMs });
    return fallback("failed", error.message);
  }
}

function answersOf(driver: Driver, { session, known }: Running): Answers {
  return {
    driver,
    version: session.version,
    describe: (...args) => session.describe(...args),
    async diagnose(view, files) {
      const key = `${keyOf(view)} ${files} ${driver.checksAll ? "" : view.changed}`;
      const diagnosis = known.get(key) ?? (await session.diagnose(view, files));
      known.delete(key);
      known.set(key, diagnosis);
      if (known.size > mostKnown) known.delete([...known.keys()][0] as string);
      return diagnosis;
    },
  };
}

/** Each state gets a mirror, and a checker of its own there. Both sides of a change do, so that they differ in nothing else. */
async function inMirrors<T>(
  root: string,
  driver: Driver,
  disk: View,
  start: (root: string, view: View) => Promise<Running>,
  work: (answers: Answers) => Promise<T>,
): Promise<T> {
  let version = "";
  const ask = <R>(view: View, question: (session: CheckerSession) => Promise<R>): Promise<R> => {
    const gone = [...disk.files.keys(), ...disk.manifests.keys()].map((file) => [file, undefined] as const);
    const sources = [...view.files.keys()].map((file) => [file, view.textOf(file)] as const);
    return withMirror(
      root,
      new Map<string, string | undefined>([...gone, ...sources, ...view.manifests]),
      async (mirror) => {
        const { session, end } = await start(mirror, view);
        version = session.version;
        return question(session).finally(end);
      },
    );
  };
  return work({
    driver,
    get version() {
      return version;
    },
    diagnose: (view, files) => ask(view, (session) => session.diagnose(view, files)),
    describe: (view, ...place) => ask(view, (session) => session.describe(view, ...place)),
  });
}

/** Whether a checker that has read one state from the disk can be shown another in memory. */
function canShow({ seesAdded, seesRemoved }: Driver, read: View, view: View): boolean {
  const holdsAll = (one: View, other: View): boolean => [...other.files.keys()].every((file) => one.files.has(file));
  // A file that is gone is still shown, blank, and would clash with one whose name differs only in case.
  const gone = new Set([...read.files.keys()].flatMap((file) => (view.files.has(file) ? [] : foldName(file))));
  return (
    (gone.size === 0 || ![...view.files.keys()].some((file) => gone.has(foldName(file)))) &&
    (seesAdded || holdsAll(read, view)) &&
    (seesRemoved || holdsAll(view, read)) &&
    [...read.manifests].sort().join() === [...view.manifests].sort().join()
  );
}

function isNear(read: View, disk: View): boolean {
  return [...disk.files].filter(([file, hash]) => read.files.get(file) !== hash).length <= mostDiffering;
}
