import * as z from "zod";

export const configFile = "rie.config.json";

const limit = (fallback: number, description: string): z.ZodDefault<z.ZodInt> =>
  z.int().positive().default(fallback).describe(description);

const days = (fallback: number, description: string): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).default(fallback).describe(description);

const group = (description: string): z.ZodDefault<z.ZodBoolean> => z.boolean().default(true).describe(description);

export const editMode = z.enum(["syntax", "file", "project", "hologram"]);

const patterns = z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]);

export const boundary = z
  .strictObject({
    from: patterns.describe("The files that the rule binds, in .gitignore syntax."),
    to: patterns.optional().describe("The files that they may not import."),
    packages: patterns.optional().describe("The packages that they may not import."),
    runtimeOnly: z.boolean().default(false).describe("Allow the imports that the compiler erases."),
    reason: z.string().optional().describe("Shown with each violation."),
  })
  .refine(({ to, packages }) => to ?? packages, 'A rule needs "to" or "packages"');

export const configSchema = z.strictObject({
  $schema: z.string().optional().describe("Where an editor finds this schema."),
  ignore: z
    .array(z.string())
    .default([])
    .describe("Files to leave out, as patterns in .gitignore syntax, from the root."),
  aliases: z
    .record(z.string().min(1), z.string().min(1))
    .default({})
    .describe("Paths from the root, by the prefix of a specifier, for a config whose aliases cannot be read."),
  boundaries: z.array(boundary).default([]).describe("Imports that are forbidden. A new one fails check."),
  limits: z
    .strictObject({
      maxFileBytes: limit(8_000_000, "A larger source file is skipped, with a note."),
      maxFiles: limit(200_000, "With more source files, indexing is refused."),
      callSeconds: limit(120, "A call that takes longer fails. The clock restarts with each file that is indexed."),
      maxDepth: limit(100, "With a folder nested deeper, indexing is refused."),
    })
    .prefault({}),
  edit: z
    .strictObject({
      mode: editMode
        .optional()
        .describe("How much is checked for an edit that names no mode. By default, all that it reaches."),
    })
    .prefault({}),
  tools: z
    .strictObject({
      search: group("explore, search and the map."),
      reading: group("Compact reading, summaries and the output filter."),
      symbols: group("Declarations, references, calls and impact."),
      imports: group("Imports, paths and cycles."),
      architecture: group("Topology and cycle cuts."),
      editing: group("edit, undo and check."),
      memory: group("Pins, notes, tasks and reports, with the heartbeat and the circuit breaker."),
      upkeep: group("The index itself."),
    })
    .prefault({}),
  embeddings: z
    .union([z.boolean(), z.string().min(1)], "Give true, false or a model's folder")
    .default(false)
    .describe(
      "Search by meaning too. true takes the model that --embeddings downloads, and a path names a model's folder.",
    ),
  summarizer: z.enum(["ast", "regex"]).default("ast").describe("regex makes summaries without a parser."),
  heartbeat: z.int().min(0).default(15).describe("After this many MCP calls, a reply repeats the memory. 0 for never."),
  telemetry: z.boolean().default(true).describe("Keep counts of calls and tokens in state.db, for the report."),
  contextBudget: z.int().positive().optional().describe("Tokens. Status then tells how long they will last."),
  pricePerMillionTokens: z.number().min(0).optional().describe("In any currency. Reports then give a cost."),
  retention: z
    .strictObject({
      summaryDays: days(30, "A summary that is unused for this long is removed."),
      taskDays: days(30, "A task that is closed for this long is removed."),
      eventDays: days(90, "Counts that are older are removed."),
    })
    .prefault({}),
});

export type Config = z.output<typeof configSchema>;
