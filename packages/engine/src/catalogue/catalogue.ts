import type { Miss } from "@rie/indexer";
import type * as z from "zod";
import type { Operation } from "../operation/define.ts";
import { architecture } from "./groups/architecture.ts";
import { editing } from "./groups/editing.ts";
import { imports } from "./groups/imports.ts";
import { memory } from "./groups/memory.ts";
import { reading } from "./groups/reading.ts";
import { search } from "./groups/search.ts";
import { symbols } from "./groups/symbols.ts";
import { upkeep } from "./groups/upkeep.ts";

/** Every operation, by group. A group is a folder here. */
export const catalogue = {
  search,
  symbols,
  imports,
  architecture,
  reading,
  editing,
  memory,
  upkeep,
} as const;

type Listed = (typeof catalogue)[keyof typeof catalogue][number];
type Named<Name> = Extract<Listed, { readonly name: Name }>;
type Answer<Name> = Named<Name> extends Operation<string, infer _Schema, infer Result> ? Exclude<Result, Miss> : never;
type Absent<Keys extends PropertyKey> = { readonly [Key in Keys]?: undefined };

export type OperationName = Listed["name"];

export type InputOf<Name extends OperationName> = z.input<Named<Name>["input"]>;

/** An answer, or a miss that lacks the answer's fields. Testing any one field tells which. */
export type ResultOf<Name extends OperationName> = { readonly notes: string[] } & (
  | (Omit<Answer<Name>, "notes"> & Absent<Exclude<keyof Miss, keyof Answer<Name>>>)
  | (Miss & Absent<Exclude<keyof Answer<Name>, keyof Miss | "notes">>)
);
