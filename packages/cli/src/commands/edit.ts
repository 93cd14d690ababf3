import fs from "node:fs";
import { type OperationInfo, RieError } from "@rie/engine";
import { editOps } from "@rie/engine/internal";
import { decodeText, isValidText } from "@rie/files";
import { Argument, type Command } from "commander";
import { fromHere } from "../locate.ts";
import { parseJson } from "../option-values.ts";
import { answer } from "../session.ts";
import { addInputOptions, inputOf } from "./operation.ts";

type Op = Pick<(typeof editOps)[number], "command" | "example"> & {
  readonly op: string;
  readonly input: { readonly shape: Readonly<Record<string, Field>> };
};

interface Field {
  readonly description?: string;
  readonly def: { readonly type: string; readonly innerType?: Field };
}

interface Options {
  readonly from?: string;
  readonly [field: string]: unknown;
}

const ops: readonly Op[] = editOps;

/** One edit by its words, with its code from a file or stdin. Without words, the input is a JSON list of edits. */
export function addEditWords(command: Command, operation: OperationInfo): void {
  const own = ops.filter((op) => !op.command);
  command
    .addArgument(new Argument("[op]", "One edit, instead of --edits").choices(own.map(({ op }) => op)))
    .argument("[target]", "Its symbol or file")
    .option("--from <file>", "Read the code, or the JSON list of edits, from this file (default: stdin)");
  for (const op of own)
    for (const field of fieldsOf(op).slice(1)) if (field !== "code") addField(command, op, field, `For ${op.op}: `);
  const examples = [...own.flatMap(({ example }) => example ?? []), "rie edit < batch.json"];
  command
    .addHelpText("after", examples.map((example) => `  ${example}`).join("\n"))
    .action(async (name: string | undefined, target: string | undefined, options: Options) => {
      const input = inputOf(command, operation);
      const op = own.find((one) => one.op === name);
      const edits = op
        ? [await oneEdit(op, target && fromHere(command, target, { isNew: true }), options)]
        : (input.edits ??
          parseJson(
            await readInput(options, "a JSON list of edits"),
            "Give a plain JSON list, without comments, trailing commas or a Markdown fence.",
          ));
      await answer(command, operation.name, { ...input, edits });
    });
}

/** For the ops with a command of their own, such as `rie rename`. */
export function addEditShorthands(program: Command, operation: OperationInfo): void {
  for (const op of ops) {
    if (!op.command) continue;
    const optional = fieldsOf(op).filter((field) => op.input.shape[field]?.def.type === "optional");
    const fields = fieldsOf(op).filter((field) => !optional.includes(field));
    const command = program
      .command([op.command.name, ...fields.map((field) => `<${field}>`)].join(" "))
      .description(op.command.description)
      .addHelpText("after", `\nExamples:\n  ${op.example}`);
    for (const field of optional) addField(command, op, field, "");
    addInputOptions(command, operation, ["edits"]);
    command.action(async () => {
      const values = fields.map((field, at) => [
        field,
        fromHere(command, command.processedArgs[at], { isNew: at > 0 }),
      ]);
      const given = optional.map((field) => [field, command.getOptionValue(field)]);
      const edits = [{ op: op.op, ...Object.fromEntries([...values, ...given]) }];
      await answer(command, operation.name, { ...inputOf(command, operation), edits });
    });
  }
}

function addField(command: Command, { input }: Op, field: string, prefix: string): void {
  const { def, description } = input.shape[field] as Field;
  const { type } = def.innerType?.def ?? def;
  const help = prefix + description;
  if (type === "array") command.option(`--${field} <json>`, help, (json) => parseJson(json));
  else command.option(type === "boolean" ? `--${field}` : `--${field} <text>`, help);
}

/** The target comes first. */
function fieldsOf({ input }: Op): string[] {
  return Object.keys(input.shape).slice(1);
}

async function oneEdit(op: Op, target: string | undefined, options: Options): Promise<object> {
  if (target === undefined)
    throw new RieError("bad_input", `${op.op} needs a target.`, "Name a symbol, or for a file or text, the file.");
  const [first = "", ...others] = fieldsOf(op);
  const edit: Record<string, unknown> = { op: op.op, [first]: target };
  for (const field of others) edit[field] = field === "code" ? await readInput(options, "the code") : options[field];
  return edit;
}

async function readInput({ from }: Options, what: string): Promise<string> {
  if (from !== undefined && from !== "-") return validText(fs.readFileSync(from), from);
  const bytes = process.stdin.isTTY ? Buffer.alloc(0) : Buffer.concat(await process.stdin.toArray());
  if (bytes.length === 0)
    throw new RieError("bad_input", `The edit needs ${what}.`, "Pipe it in, or name a file with --from.");
  return validText(bytes, "The input");
}

/** What cannot be read here would be written into the user's files as U+FFFD. */
function validText(bytes: Buffer, name: string): string {
  if (isValidText(bytes)) return decodeText(bytes);
  throw new RieError(
    "bad_input",
    `${name} is not valid UTF-8.`,
    "Save it as UTF-8, or as UTF-16 with a byte order mark.",
  );
}
