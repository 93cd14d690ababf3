import type { CheckerName, Diagnostic, FileVersion } from "@rie/model";

/** A language's own checker, as far as every start of RIE knows it. */
export interface Checker {
  readonly name: CheckerName;
  /** The command that installs it. */
  readonly install: string;
  /** What makes it print its version, and end. */
  readonly versionArgument: string;
  /** Whether a repository can make it run a program. */
  readonly needsTrust?: boolean;
  readonly driver: () => Promise<{ readonly driver: Driver }>;
}

export interface Driver {
  /** The folders that are searched for it before the PATH, given the folders of the manifests. */
  folders?(root: string, homes: readonly string[]): string[];
  /** The names of the files beside the sources and manifests whose change calls for a new start. */
  readonly inputs: RegExp;
  /** More such paths, absolute. */
  outsideInputs?(root: string, homes: readonly string[]): string[];
  /** Whether it believes that a file exists which is not on disk, and that one is gone which is. */
  readonly seesAdded: boolean;
  readonly seesRemoved: boolean;
  /** Whether it checks all files as quickly as some. */
  readonly checksAll?: boolean;
  /** Whether it finds a build for a file that it has skipped, once the file is among the changed ones. */
  readonly loadsOpenFiles?: boolean;
  /** The environment of a build that has a file, if the build for this machine has not. */
  variablesFor?(version: FileVersion): Readonly<Record<string, string>> | undefined;
  /** `view` is what the disk holds. */
  start(launch: Launch, view: View): Promise<CheckerSession>;
}

export interface Launch {
  readonly program: string;
  readonly env: NodeJS.ProcessEnv;
  /** The repository, and where the checker is to read it: there, or in a mirror. */
  readonly repositoryRoot: string;
  readonly root: string;
  readonly isTrusted: boolean;
  /** Is given what ends the process, as soon as there is one. */
  onStart(end: () => Promise<void>): void;
}

/** A language's sources in one state of the repository. */
export interface View {
  /** The hash of each file's text. */
  readonly files: ReadonlyMap<string, string>;
  /** The files that a change is about. */
  readonly changed: readonly string[];
  readonly manifests: ReadonlyMap<string, string>;
  /** The files of the family's other languages. */
  readonly foreign: readonly string[];
  textOf(file: string): string;
}

/** A checker that runs. Each method fails with a `CheckerFailure` when it gives no answer. */
export interface CheckerSession {
  readonly version: string;
  readonly alive: boolean;
  diagnose(view: View, files: readonly string[]): Promise<Diagnosis>;
  /** What the name at an offset is. */
  describe(view: View, file: string, at: number, name: string): Promise<Description>;
}

export interface Diagnosis {
  readonly findings: readonly Finding[];
  /** The files that belong to no build that it knows. */
  readonly skipped: readonly string[];
  /** Whether a file in which it finds nothing compiles, so that RIE's own doubts are void. */
  readonly isExact: boolean;
  /** The files that it could check only in part, each with why. */
  readonly partial?: ReadonlyMap<string, string>;
}

export interface Finding extends Diagnostic {
  /** A library or a generated class that it cannot find. Using one that was absent before is no new error. */
  readonly absent?: string | undefined;
  /** Whether the project has that all the same, or says that it is to be installed. */
  readonly isExpected?: boolean;
  /** Whether it is found only in code that compiles. */
  readonly isLint?: boolean;
}

export interface Description {
  readonly type: string | undefined;
  /** Each lies at or just before a declaration's name. One of a library has no `file`. */
  readonly definitions: readonly { readonly file: string | undefined; readonly at: number }[];
}

/** Its message goes on from the checker's name, as in "gave no answer in 60 seconds". */
export class CheckerFailure extends Error {
  isTimeout = false;
}

export function cannotLoad(cause: string): CheckerFailure {
  return new CheckerFailure(`could not load the project (${gistOf(cause)})`);
}

/** A program's own words, fit for a first line. */
export function gistOf(text: string): string {
  const line = text.replace(/\s+/g, " ").replace(/^ |[. ]+$/g, "");
  return line.length > 200 ? `${line.slice(0, 199)}…` : line;
}
