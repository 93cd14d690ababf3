import type { FileOutline, Servers } from "@rie/model";
import { backendOf } from "./backends.ts";
import { traitsOf } from "./language-of.ts";

/** An outline, and how it came about. */
export interface Outlined extends FileOutline {
  /** `regex` can miss and misjudge symbols. */
  readonly reader: "ast" | "regex";
}

/** After a syntax error a parser can put all that follows in the wrong owner, while indentation still tells. */
export async function outlineOf(
  { servers }: { readonly servers: Servers },
  { file, text }: { readonly file: string; readonly text: string },
  wanted: Outlined["reader"] = "ast",
): Promise<Outlined> {
  const parsed = readerFor(file, wanted) === "ast" ? await backendOf(file)?.outline(servers, file, text) : undefined;
  if (parsed && parsed.brokenAt === undefined) return { ...parsed, reader: "ast" };
  const { outlineByRegex } = await import("@rie/languages/parser");
  return { ...outlineByRegex(file, text, traitsOf(file)), reader: "regex", brokenAt: parsed?.brokenAt };
}

/** The reader that a file gets, unless it has a syntax error. */
export function readerFor(file: string, wanted: Outlined["reader"]): Outlined["reader"] {
  return backendOf(file) && !traitsOf(file).isDocument ? wanted : "regex";
}
