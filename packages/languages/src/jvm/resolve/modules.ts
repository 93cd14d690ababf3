import { ancestorsOf, directoryOf, memoize } from "@rie/model";
import { declaredFolders } from "./source-folders.ts";

interface Module {
  /** A Maven artifact's id, or a Gradle project's path. */
  readonly name: string;
  readonly parent: string | undefined;
  /** Whether it lists every dependency. A script may add more, and a property may stand for a name. */
  readonly isComplete: boolean;
  readonly dependencies: readonly string[];
}

interface Place {
  readonly module: Module | undefined;
  /** As a build file declares it, or else the folder under `src`, such as `main`, `test` or `jvmMain`. */
  readonly sourceSet: string;
}

/** No build file says that the one file sees the other. Build scripts are not run, so it still may. */
export const unrelated = 100;

/** The modules of Maven and Gradle builds, and which of them see which. */
export class Modules {
  readonly #byHome = new Map<string, Module>();
  readonly #declared: ReadonlyMap<string, string>;

  constructor(manifests: ReadonlyMap<string, string>) {
    this.#declared = declaredFolders(manifests);
    for (const [file, text] of manifests) {
      const home = directoryOf(file);
      if (file.endsWith("pom.xml")) this.#byHome.set(home, readPom(home, text));
      else if (/(?:^|\/)build\.[^/]*$/.test(file) && !this.#byHome.has(home))
        this.#byHome.set(home, readGradle(home, text));
    }
  }

  /** Of two declarations with one name, the nearer is meant. What a file cannot see is infinitely far. */
  distance(from: string, to: string): number {
    const [user, used] = [this.#placeOf(from), this.#placeOf(to)];
    if (user.module === used.module && user.sourceSet === used.sourceSet) return 0;
    // A further source set may build on the tests, whatever its name.
    if (isTestSet(used.sourceSet) && /^(?:main|debug|release)$|Main$/.test(user.sourceSet))
      return Number.POSITIVE_INFINITY;
    const steps =
      user.module === used.module ? 0 : user.module && used.module && this.#reachOf(user.module).get(used.module);
    if (steps === undefined) {
      const isKnown =
        user.module &&
        used.module?.isComplete &&
        [...this.#reachOf(user.module).keys()].every(({ isComplete }) => isComplete);
      return isKnown ? Number.POSITIVE_INFINITY : unrelated;
    }
    return 2 * steps + (/^(?:main|commonMain)$/.test(used.sourceSet) ? 1 : 2);
  }

  /** Whether each of some files is in another source set of one file's module. */
  areVariants(from: string, files: readonly string[]): boolean {
    const places = files.map((file) => this.#placeOf(file));
    const { module } = this.#placeOf(from);
    return (
      places.every((place) => place.module === module) &&
      new Set(places.map(({ sourceSet }) => sourceSet)).size === files.length
    );
  }

  isTest(file: string): boolean {
    return isTestSet(this.#placeOf(file).sourceSet);
  }

  readonly #placeOf = memoize((file): Place => {
    const home = ancestorsOf(file).find((folder) => this.#byHome.has(folder));
    const [, inner, named] =
      /^(.*?(?:^|\/)src\/([^/]+))\/(?:java|kotlin|groovy|scala)\//.exec(file.slice(home?.length)) ?? [];
    // A declared `src` does not take in the source sets below it.
    const folders = ancestorsOf(file).filter((folder) => folder.length >= (home ?? "").length + (inner ?? "").length);
    const sourceSet = folders.map((folder) => this.#declared.get(folder)).find(Boolean) ?? named ?? "main";
    return { module: home === undefined ? undefined : this.#byHome.get(home), sourceSet };
  });

  /** The modules that one depends on, with the steps to each. A parent passes its dependencies down. */
  readonly #reachOf = memoize((start: Module): ReadonlyMap<Module, number> => {
    const reach = new Map([[start, 0]]);
    const all = [...this.#byHome.values()];
    for (const [module, steps] of reach) {
      for (const name of [...module.dependencies, module.parent]) {
        const named = name ? all.filter((one) => one.name === name) : [];
        const found =
          named.length > 0 || !name ? named : all.filter((one) => one.name.endsWith(name) && name.startsWith(":"));
        for (const one of found) if (!reach.has(one)) reach.set(one, steps + 1);
      }
    }
    return reach;
  });
}

function isTestSet(name: string): boolean {
  return /^(?:test|it$|e2e|integration|functional|acceptance)|Test/.test(name);
}

function readPom(home: string, text: string): Module {
  const own = text.replace(/<!--.*?-->|<(dependencyManagement|build|reporting|exclusions)>.*?<\/\1>/gs, "");
  const ids = (part = ""): string[] => [...part.matchAll(/<artifactId>\s*(.*?)\s*</gs)].map(([, id = ""]) => id);
  return {
    name: ids(own.replace(/<(parent|dependencies)>.*?<\/\1>/gs, ""))[0] ?? home,
    parent: ids(/<parent>.*?<\/parent>/s.exec(own)?.[0])[0],
    isComplete: !/<artifactId>[^<]*\$\{/.test(own) && !/add-(?:test-)?source|<sourceDirectory>/.test(text),
    dependencies: ids(own.match(/<dependency>.*?<\/dependency>/gs)?.join("")),
  };
}

/** `project(":a:my-b")` and `projects.a.myB` both lead to the folder `a/my-b`. */
function readGradle(home: string, text: string): Module {
  const pathOf = (written: string): string =>
    `:${written}`
      .toLowerCase()
      .replace(/[-_]/g, "")
      .replace(/[:/.]+/g, ":");
  const code = text.replace(/\/\*\s.*?\*\/|^\s*\/\/[^\n]*/gms, "");
  const written = code.matchAll(/\bproject\s*\(\s*(?:path\s*[:=]\s*)?["']([^"']+)|\bprojects\.([\w.]+)/g);
  const dependencies = [...written].map(([, path, accessor]) => pathOf(path ?? accessor ?? ""));
  return { name: pathOf(home), parent: undefined, isComplete: false, dependencies };
}
