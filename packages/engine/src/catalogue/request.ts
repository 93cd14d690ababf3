import { nearSpellings } from "@rie/indexer";
import { RieError } from "@rie/model";
import type * as z from "zod";
import type { Operation } from "../operation/define.ts";
import { operationList } from "./catalogue.ts";

export interface Request {
  readonly operation: (typeof operationList)[number];
  readonly input: Record<string, unknown>;
}

/** Checks a call, and fills in defaults. */
export function parseRequest(name: string, input: unknown): Request {
  const operation = operationList.find((candidate) => candidate.name === name);
  if (!operation)
    throw new RieError(
      "bad_input",
      `There is no operation "${name}".`,
      suggest(
        name,
        operationList.map((other) => other.name),
        "operations",
      ),
    );
  const parsed = operation.input.safeParse(input ?? {}, { reportInput: true });
  if (parsed.success) return { operation, input: parsed.data };
  const { issues } = parsed.error;
  // A misspelt argument also makes the right one look missing, so it is the one to name.
  throw explain(operation, issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue));
}

function explain({ name, input, examples }: Operation, issue: z.core.$ZodIssue): RieError {
  const field = issue.path.join(".");
  const example = `For example: ${JSON.stringify(examples[0])}`;
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    return new RieError(
      "bad_input",
      `${name} has no argument "${key}".`,
      suggest(key, Object.keys(input.shape), "arguments"),
    );
  }
  if (field === "") return new RieError("bad_input", `${name}: ${issue.message}.`, example);
  if (issue.input === undefined) return new RieError("bad_input", `${name} needs "${field}".`, example);
  const hint = issue.code === "invalid_value" ? `Use one of: ${issue.values.join(", ")}.` : `${issue.message}.`;
  return new RieError(
    "bad_input",
    `"${field}" of ${name} cannot be ${JSON.stringify(issue.input)?.slice(0, 80)}.`,
    hint,
  );
}

function suggest(wrong: string, names: readonly string[], noun: string): string {
  const [near] = nearSpellings(wrong, names);
  if (near) return `Did you mean "${near}"?`;
  return names.length > 0 ? `The ${noun} are: ${names.join(", ")}.` : "It takes none.";
}
