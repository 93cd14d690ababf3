import { fileURLToPath, pathToFileURL } from "node:url";
import { exists, pathBelow } from "@rie/files";
import { type CheckerName, type LineMap, memoize } from "@rie/model";
import { linesOf, treeSitterLanguageOf } from "../languages.ts";
import type { CheckerSession, Description, Diagnosis, Finding, Launch, View } from "./checker.ts";
import { LspClient, type LspOptions } from "./lsp-client.ts";

/** How one language server differs from the others. */
export interface Dialect extends LspOptions {
  readonly name: CheckerName;
  readonly isExact?: boolean;
  /** Whether it gives the errors of all files in one answer. */
  readonly pullsWorkspace?: boolean;
  /** Whether such an answer is silent on a file, as its settings leave the file out. */
  excludes?(file: string): boolean;
  /** The text that takes a file out of the build. */
  readonly blank?: string;
  /** Those of the files that are asked for which must be open. */
  opens?(files: readonly string[]): readonly string[];
  /** Matches its refusal of a file that is in no build, or the code of the diagnostic that says so. */
  readonly skips?: RegExp;
  /** Nothing for a diagnostic that is no error. */
  read(diagnostic: LspDiagnostic, view: View): Partial<Finding> | undefined;
  typeIn(hover: string, name: string): string | undefined;
}

export interface LspDiagnostic {
  readonly range: { readonly start: Position; readonly end: Position };
  readonly severity?: number;
  readonly code?: string | number;
  readonly source?: string;
  readonly message: string;
}

export const errorSeverity = 1;

interface Position {
  readonly line: number;
  readonly character: number;
}

interface Report {
  readonly uri: string;
  readonly items?: readonly LspDiagnostic[];
}

interface Location {
  readonly uri: string;
  readonly range: LspDiagnostic["range"];
}

/** Shows a language server one state of the repository after another, by opening each file that differs from its disk. */
export class LspSession implements CheckerSession {
  readonly #client: LspClient;
  readonly #dialect: Dialect;
  readonly #root: string;
  /** The hashes of what it has read from the disk, and of what is open. */
  readonly #read: View["files"];
  readonly #open = new Map<string, string>();
  #edits = 0;

  static async start(launch: Launch, view: View, dialect: Dialect): Promise<LspSession> {
    return new LspSession(await LspClient.start(launch, dialect), dialect, launch.root, view);
  }

  private constructor(client: LspClient, dialect: Dialect, root: string, { files }: View) {
    this.#client = client;
    this.#dialect = dialect;
    this.#root = root;
    this.#read = files;
  }

  get version(): string {
    return this.#client.version;
  }

  get alive(): boolean {
    return this.#client.alive;
  }

  async diagnose(view: View, files: readonly string[]): Promise<Diagnosis> {
    const { name: source, opens, pullsWorkspace, excludes, read, isExact = false } = this.#dialect;
    this.#show(view, [...view.changed, ...(opens?.(files) ?? [])]);
    const reports = await (pullsWorkspace ? this.#pullAll() : this.#pull(files));
    const findings = files.flatMap((file) => {
      let lines: LineMap | undefined;
      return (reports.get(file) ?? []).flatMap((diagnostic): Finding | [] => {
        const details = read(diagnostic, view);
        if (!details) return [];
        lines ??= linesOf(file, view.textOf(file));
        const { range, code = "", message } = diagnostic;
        const place = {
          file,
          line: range.start.line + 1,
          start: offsetOf(lines, range.start),
          end: offsetOf(lines, range.end),
        };
        return { ...place, source, code: String(code), message, syntactic: false, ...details };
      });
    });
    const isSkipped = (file: string): boolean => !reports.has(file) && (excludes?.(file) ?? true);
    return { findings, skipped: files.filter(isSkipped), isExact };
  }

  async describe(view: View, file: string, at: number, name: string): Promise<Description> {
    this.#show(view, [file]);
    const lines = memoize((one) => linesOf(one, view.textOf(one)));
    const line = lines(file).lineAt(at);
    const position = { line: line - 1, character: at - lines(file).startOf(line) };
    const params = { textDocument: { uri: this.#uriOf(file) }, position };
    // A server refuses a place that it knows nothing of.
    const [hover, found] = await Promise.all([
      this.#client.request<{ contents: string | { value?: string } } | null>("textDocument/hover", params, () => null),
      this.#client.request<Location | Location[] | null>("textDocument/definition", params, () => null),
    ]);
    const text = typeof hover?.contents === "string" ? hover.contents : hover?.contents.value;
    return {
      type: text ? this.#dialect.typeIn(text, name) : undefined,
      definitions: [found ?? []].flat().map(({ uri, range }) => {
        const home = this.#fileOf(uri);
        return view.files.has(home)
          ? { file: home, at: offsetOf(lines(home), range.start) }
          : { file: undefined, at: 0 };
      }),
    };
  }

  /** A file stays open, since the disk may have changed under it. */
  #show(view: View, wanted: readonly string[]): void {
    const differs = (file: string): boolean => view.files.get(file) !== this.#read.get(file);
    const differing = [...view.files.keys(), ...this.#read.keys()].filter(differs);
    for (const file of new Set([...this.#open.keys(), ...differing, ...wanted])) {
      const hash = view.files.get(file) ?? "gone";
      const textDocument = { uri: this.#uriOf(file), version: ++this.#edits };
      if (!view.files.has(file) && !this.#read.has(file) && !exists(`${this.#root}/${file}`)) {
        if (this.#open.delete(file)) this.#client.notify("textDocument/didClose", { textDocument });
      } else if (this.#open.get(file) !== hash) {
        const text = view.files.has(file) ? view.textOf(file) : (this.#dialect.blank ?? "");
        const languageId = treeSitterLanguageOf(file).name;
        if (this.#open.has(file))
          this.#client.notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
        else this.#client.notify("textDocument/didOpen", { textDocument: { ...textDocument, languageId, text } });
        this.#open.set(file, hash);
      }
    }
  }

  /** A few at a time, so that the time limit holds for each and not for all. */
  async #pull(files: readonly string[]): Promise<Map<string, readonly LspDiagnostic[]>> {
    const { skips } = this.#dialect;
    const reports = new Map<string, readonly LspDiagnostic[]>();
    const queue = files.values();
    const work = async (): Promise<void> => {
      for (const file of queue) {
        const report = await this.#client.request<Partial<Report> | null>(
          "textDocument/diagnostic",
          { textDocument: { uri: this.#uriOf(file) } },
          (message) => (skips?.test(message) ? null : undefined),
        );
        if (report?.items && !report.items.some(({ code }) => skips?.test(`${code}`))) reports.set(file, report.items);
      }
    };
    await Promise.all([work(), work()]);
    return reports;
  }

  async #pullAll(): Promise<Map<string, readonly LspDiagnostic[]>> {
    // With nothing to report, the server would hold its answer until there is. So it is given a report to take back.
    const previousResultIds = [{ uri: this.#uriOf(`${this.#dialect.folders[0]}/none`), value: "0" }];
    const { items } = await this.#client.request<{ items: Report[] }>("workspace/diagnostic", { previousResultIds });
    return new Map(items.map((report) => [this.#fileOf(report.uri), report.items ?? []]));
  }

  #uriOf(file: string): string {
    return pathToFileURL(`${this.#root}/${file}`).href;
  }

  #fileOf(uri: string): string {
    return (uri.startsWith("file:") && pathBelow(this.#root, fileURLToPath(uri))) || "";
  }
}

function offsetOf(lines: LineMap, { line, character }: Position): number {
  return lines.startOf(line + 1) + character;
}
