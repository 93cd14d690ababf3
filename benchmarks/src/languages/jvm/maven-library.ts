import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Buildable, Library, TrueCall, Truth } from "../library.ts";

/** The programs that ask the compilers are run from their source, which the build does not copy. */
const programs = fileURLToPath(new URL("../src/languages/jvm/", import.meta.url));

/** `KotlinTruth.java` uses the front end that version 2 replaced. */
const kotlinCompiler = "org.jetbrains.kotlin:kotlin-compiler-embeddable:1.9.24";

/**
 * The sources jar of `group:artifact:version`. `provided` is what it compiles against without passing it on.
 * Needs `mvn` and a JDK, 17 or later.
 */
export function mavenLibrary(language: "Java" | "Kotlin", coordinates: string, ...provided: string[]): Library {
  const [, artifact, version] = coordinates.split(":");
  const name = `${artifact}-${version}`;
  const jarsIn = (directory: string): string => path.join(directory, `${name}-jars`);
  return {
    language,
    name: `${artifact} ${version}`,
    layOut(directory) {
      const root = path.join(directory, name);
      if (fs.existsSync(root)) return root;
      const jars = jarsIn(directory);
      fetch([`${coordinates}:sources`, ...provided, ...(language === "Kotlin" ? [kotlinCompiler] : [])], jars);
      const unpacked = fs.mkdtempSync(`${root}-`);
      execFileSync("jar", ["xf", path.join(jars, `${name}-sources.jar`)], { cwd: unpacked });
      fs.rmSync(path.join(unpacked, "META-INF"), { recursive: true, force: true });
      fs.renameSync(unpacked, root);
      return root;
    },
    truth(root, directory) {
      const saved = path.join(directory, `${name}.tsv`);
      if (!fs.existsSync(saved)) fs.writeFileSync(saved, askCompiler(language, root, jarsIn(directory)));
      return truthIn(fs.readFileSync(saved, "utf8"));
    },
  };
}

/** The same, judged by its compiler. A sources jar has no tests. */
export function compiledLibrary(...named: Parameters<typeof mavenLibrary>): Buildable {
  const library = mavenLibrary(...named);
  const sources = /(?<!module-info)\.(?:java|kt)$/;
  return {
    ...library,
    sources,
    build(root, directory) {
      const { all, libraries } = classPathsIn(path.join(directory, `${library.name.replace(" ", "-")}-jars`));
      const files = fs.readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => sources.test(file));
      const args = ["-nowarn", "-cp", libraries, "-d", path.join(root, "../classes"), ...files];
      // A short run gains nothing from the optimising compiler.
      const quick = "-XX:TieredStopAtLevel=1";
      if (library.language === "Java") return { program: "javac", args: [`-J${quick}`, "-proc:none", ...args] };
      // Later versions reject some of what shark was written in.
      const compiler = [quick, "-cp", all, "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-no-stdlib", "-no-reflect"];
      return { program: "java", args: [...compiler, "-language-version", "1.4", ...args] };
    },
  };
}

function fetch(artifacts: readonly string[], folder: string): void {
  const tags = ["groupId", "artifactId", "version", "classifier"];
  const identify = (written: string): string =>
    written
      .split(":")
      .map((part, position) => `<${tags[position]}>${part}</${tags[position]}>`)
      .join("");
  const dependencies = artifacts.map((one) => `<dependency>${identify(one)}</dependency>`).join("");
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(
    path.join(folder, "pom.xml"),
    `<project><modelVersion>4.0.0</modelVersion>${identify("local:user:1")}<dependencies>${dependencies}</dependencies></project>`,
  );
  const goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies";
  // On Windows, `mvn` is a batch file.
  const [program, ...first]: [string, ...string[]] = process.platform === "win32" ? ["cmd", "/c", "mvn"] : ["mvn"];
  execFileSync(program, [...first, "--quiet", "--batch-mode", goal, "-DoutputDirectory=."], { cwd: folder });
}

/** With the compiler's own jars, and without. */
function classPathsIn(folder: string): { all: string; libraries: string } {
  const jars = fs.readdirSync(folder).filter((jar) => /(?<!-sources)\.jar$/.test(jar));
  const classPath = (some: readonly string[]): string => some.map((jar) => path.join(folder, jar)).join(path.delimiter);
  return { all: classPath(jars), libraries: classPath(jars.filter((jar) => !jar.includes("-embeddable-"))) };
}

function askCompiler(language: string, root: string, folder: string): Buffer {
  const { all, libraries } = classPathsIn(folder);
  const program = path.join(programs, `${language}Truth.java`);
  return execFileSync("java", ["-cp", all, program, root, libraries], { maxBuffer: 2 ** 28 });
}

function truthIn(text: string): Truth {
  const truth = { files: [] as string[], edges: [] as [string, string][], calls: [] as TrueCall[] };
  for (const [kind, file = "", third = "", name = "", home = "", line] of text
    .split(/\r?\n/)
    .map((row) => row.split("\t"))) {
    if (kind === "file") truth.files.push(file);
    if (kind === "edge") truth.edges.push([file, third]);
    if (kind !== "call") continue;
    const target = line === undefined ? "external" : { file: home, line: Number(line) };
    truth.calls.push({ file, line: Number(third), name, target });
  }
  return truth;
}
