import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { existingPath } from "@rie/files";
import { ancestorsOf, baseNameOf, directoryOf, groupBy } from "@rie/model";
import {
  type CheckerSession,
  cannotLoad,
  type Description,
  type Diagnosis,
  type Driver,
  type Finding,
  type Launch,
  type View,
} from "../../checkers/checker.ts";
import { CheckerProcess } from "../../checkers/checker-process.ts";
import { homesOf } from "../../checkers/find-checker.ts";
import { linesOf } from "../../languages.ts";
import { packageIn, withoutLacks } from "./lacks.ts";
import { cachedLibraries } from "./libraries.ts";

/** The build copies it beside the bundle. */
const server = fileURLToPath(new URL("JavacServer.java", import.meta.url));

/** Most checks are over before the optimising compiler would pay. */
const machineOptions = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Xss16m",
  "-Duser.language=en",
];

export const driver: Driver = {
  inputs: /^gradle\.properties$/,
  seesAdded: true,
  seesRemoved: true,
  start: (launch, view) => new JavacSession(launch, view).ready(),
};

class JavacSession implements CheckerSession {
  version = "";
  readonly #process: CheckerProcess;
  readonly #lines: AsyncIterator<string>;
  readonly #homes: readonly string[];
  /** The hashes of the texts that it has. */
  readonly #sent = new Map<string, string>();

  constructor(launch: Launch, { manifests }: View) {
    const javac = existingPath(launch.program) ?? launch.program;
    const java = path.join(path.dirname(javac), `java${path.extname(javac)}`);
    this.#process = new CheckerProcess({ ...launch, program: java }, [
      ...machineOptions,
      "-cp",
      path.dirname(server),
      server,
    ]);
    this.#lines = createInterface({ input: this.#process.child.stdout })[Symbol.asyncIterator]();
    this.#homes = homesOf(manifests.keys());
    this.#send("libraries", "", ...cachedLibraries(manifests));
  }

  get alive(): boolean {
    return this.#process.alive;
  }

  async ready(): Promise<this> {
    this.version = (await this.#receive()).find(([kind]) => kind === "version")?.[1] ?? "";
    return this;
  }

  async diagnose(view: View, files: readonly string[]): Promise<Diagnosis> {
    this.#show(view);
    const findings: Finding[] = [];
    for (const [home, own] of groupBy(files.filter(isClassFile), (file) => this.#homeOf(file))) {
      const asked = new Set(own);
      this.#send("check", home, ...new Set([...own, ...withSecondClasses(view, own)]));
      for (const [kind, file = "", at, whole = "", text = ""] of await this.#receive()) {
        if (kind !== "error") continue;
        const code = whole.replace(/^compiler\.err\./, "");
        const message = text.replace(/\s*\n\s*/g, "; ").replace(/\s+/g, " ");
        if (file === "" || /^(?:preview\.)?feature\./.test(code)) throw cannotLoad(`JDK ${this.version}: ${message}`);
        if (!asked.has(file)) continue;
        const start = Math.max(Number(at), 0);
        const line = linesOf(file, view.textOf(file)).lineAt(start);
        findings.push({ file, line, source: "javac", code, message, start, end: start, syntactic: false });
      }
    }
    return { ...withoutLacks(view, findings), skipped: files.filter((file) => !isClassFile(file)), isExact: true };
  }

  async describe(view: View, file: string, at: number): Promise<Description> {
    this.#show(view);
    if (!isClassFile(file)) return { type: undefined, definitions: [] };
    this.#send("describe", this.#homeOf(file), file, `${at}`);
    const rows = await this.#receive();
    return {
      type: rows.find(([kind]) => kind === "type")?.[1]?.replace(/\b(?:[a-z]\w*\.)+(?=[A-Z])/g, ""),
      definitions: rows.flatMap(([kind, home, start]) =>
        kind === "definition" ? { file: home || undefined, at: Number(start) } : [],
      ),
    };
  }

  #homeOf(file: string): string {
    const home = ancestorsOf(file).find((folder) => this.#homes.includes(folder));
    return home ? `${home}/` : "";
  }

  #show(view: View): void {
    for (const file of this.#sent.keys())
      if (!view.files.has(file) && this.#sent.delete(file)) this.#send("drop", file);
    for (const [file, hash] of view.files) {
      if (this.#sent.get(file) === hash || !isClassFile(file)) continue;
      const text = view.textOf(file);
      this.#send("put", file, packageIn(text), text);
      this.#sent.set(file, hash);
    }
  }

  #send(...fields: string[]): void {
    this.#process.child.stdin.write(`${fields.map((field) => Buffer.from(field).toString("base64")).join(" ")}\n`);
  }

  #receive(): Promise<string[][]> {
    return this.#process.answer(async () => {
      const rows: string[][] = [];
      for (let next = await this.#lines.next(); !next.done; next = await this.#lines.next()) {
        const row = next.value.split(" ").map((field) => Buffer.from(field, "base64").toString());
        if (row[0] === "end") return rows;
        rows.push(row);
      }
      // The end of the process tells why.
      return new Promise(() => undefined);
    });
  }
}

/** All is compiled as one unnamed module. */
function isClassFile(file: string): boolean {
  return baseNameOf(file) !== "module-info.java";
}

/** javac finds a class by its file's name, so the neighbours that declare one with another name are read too. */
function withSecondClasses(view: View, files: readonly string[]): string[] {
  const folders = new Set(files.map((file) => baseNameOf(directoryOf(file))));
  const declared = /^(?:(?:final|abstract|sealed|non-sealed)\s+)*(?:class|@?interface|enum|record)\s+([\w$]+)/gm;
  return [...view.files.keys()].filter(
    (file) =>
      folders.has(baseNameOf(directoryOf(file))) &&
      [...view.textOf(file).matchAll(declared)].some(([, name]) => `${name}.java` !== baseNameOf(file)),
  );
}
