import { editOps } from "@rie/edit/ops";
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
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
  const [list, position] = issue.path;
  if (list !== "edits" || typeof position !== "number") throw explain(operation, issue);
  throw explainEdit((input as { edits: unknown[] }).edits[position], position, issue);
}

/** The tool's schema merges the fields of all ops, so the hint gives those of the one that was meant. */
function explainEdit(edit: unknown, position: number, issue: z.core.$ZodIssue): RieError {
  const named = (edit as { op?: unknown } | null)?.op;
  const meant = editOps.find(({ op }) => op === named);
  const formOf = ({ op, input }: (typeof editOps)[number]): string => {
    const fields = Object.entries<z.ZodType>(input.shape).slice(1);
    return `${op}(${fields.map(([name, type]) => (type.safeParse(undefined).success ? `${name}?` : name)).join(", ")})`;
  };
  const subject = `Edit ${position + 1}`;
  if (!meant) {
    const fault = named === undefined ? 'needs "op"' : `has the unknown op ${shortly(named)}`;
    return new RieError("bad_input", `${subject} ${fault}.`, `The ops are ${editOps.map(formOf).join(", ")}.`);
  }
  const field = issue.path.slice(2).join(".");
  const refusal = (fault: string): RieError =>
    new RieError("bad_input", `${subject} ${fault}.`, `Write ${formOf(meant)}.`);
  if (issue.code === "unrecognized_keys")
    return refusal(`has no field ${issue.keys.map(shortly).join(" or ")}${field && ` in "${field}"`}`);
  if (issue.input === undefined) return refusal(`needs "${field}"`);
  return refusal(`cannot have ${shortly(issue.input)} as "${field}". ${issue.message}`);
}

function shortly(value: unknown): string {
  return JSON.stringify(value)?.slice(0, 80) ?? "";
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
  return new RieError("bad_input", `"${field}" of ${name} cannot be ${shortly(issue.input)}.`, hint);
}

function suggest(wrong: string, names: readonly string[], noun: string): string {
  const [near] = nearSpellings(wrong, names);
  if (near) return `Did you mean "${near}"?`;
  return names.length > 0 ? `The ${noun} are: ${names.join(", ")}.` : "It takes none.";
}
