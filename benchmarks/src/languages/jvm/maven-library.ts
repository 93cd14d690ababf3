import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Library, TrueCall, Truth } from "../library.ts";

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

function askCompiler(language: string, root: string, folder: string): Buffer {
  const jars = fs.readdirSync(folder).filter((jar) => /(?<!-sources)\.jar$/.test(jar));
  const classPath = (some: readonly string[]): string => some.map((jar) => path.join(folder, jar)).join(path.delimiter);
  const libraries = jars.filter((jar) => !jar.includes("-embeddable-"));
  const program = path.join(programs, `${language}Truth.java`);
  return execFileSync("java", ["-cp", classPath(jars), program, root, classPath(libraries)], { maxBuffer: 2 ** 28 });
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
