import type { LineSpan, Sketch } from "@rie/model";
import type { Facts } from "../plugin.ts";
import type { PathRules } from "./paths.ts";

export interface RouteTable {
  /** Those of one application are in the order in which it registers them. */
  readonly routes: readonly Route[];
  /** The places where routes may be added that could not be read, as sentences. */
  readonly gaps: readonly string[];
}

export interface Route {
  /** In upper case. `ALL` takes every method. */
  readonly method: string;
  /** As it is shown. */
  readonly path: string;
  /** With the marks of `paths.ts`. */
  readonly pattern: string;
  /** Whether a part of the path, or the method, could not be read. */
  readonly isUnknown: boolean;
  readonly handler: RouteCode;
  readonly middleware: readonly RouteCode[];
  /** Where it is registered. */
  readonly file: string;
  readonly line: number;
  readonly framework: string;
  readonly rules: PathRules;
}

/** Code that a request runs. */
export interface RouteCode {
  /** `path#key`, a path, or a library's name for it. */
  readonly name: string;
  /** Absent for a library's code. */
  readonly file?: string;
  readonly key?: string | undefined;
  /** Of a function that is only a part of that symbol or file. */
  readonly lines?: LineSpan;
  /** The key's class, or the subclass that inherits it. A framework may run its other members too. */
  readonly view?: { readonly file: string; readonly key: string };
}

/** The index must be at the stage `references`. */
export interface RouteFacts extends Facts {
  sketch(file: string): Promise<Sketch>;
  isTest(file: string): boolean;
}
