import fs from "node:fs";
import { type InputOf, type OperationInfo, RieError } from "@rie/engine";
import { decodeText, isValidText } from "@rie/files";
import { Argument, type Command } from "commander";
import { fromHere } from "../locate.ts";
import { parseJson } from "../option-values.ts";
import { answer } from "../session.ts";
import { addInputOptions, inputOf } from "./operation.ts";

type Edit = InputOf<"edit">["edits"][number];

interface Options {
  readonly from?: string;
  readonly old?: string;
  readonly new?: string;
}

const ops = [
  "replace",
  "insert_before",
  "insert_after",
  "delete",
  "replace_text",
  "write_file",
  "delete_file",
] as const;

const examples = `  rie edit replace src/db.ts#connect --from new-connect.ts
  rie edit insert_after Loader.load < method.txt
  rie edit replace_text src/db.ts --old 'retries: 3' --new 'retries: 5'
  rie edit < batch.json`;

/** One edit by its words, with its code from a file or stdin. Without words, the input is a JSON list of edits. */
export function addEditWords(command: Command, operation: OperationInfo): void {
  command
    .addArgument(new Argument("[op]", "One edit, instead of --edits").choices(ops))
    .argument("[target]", "Its symbol or file")
    .option("--from <file>", "Read the code, or the JSON list of edits, from this file (default: stdin)")
    .option("--old <text>", "For replace_text: the text to replace")
    .option("--new <text>", "For replace_text: what replaces it")
    .addHelpText("after", examples)
    .action(async (op: (typeof ops)[number] | undefined, target: string | undefined, options: Options) => {
      const input = inputOf(command, operation);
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

/** `rie rename` and `rie move`. */
export function addEditShorthands(program: Command, operation: OperationInfo): void {
  const add = (
    usage: string,
    description: string,
    example: string,
    edit: (first: string, second: string) => Edit,
  ): void => {
    const command = program.command(usage).description(description).addHelpText("after", `\nExamples:\n  ${example}`);
    addInputOptions(command, operation, ["edits"]);
    command.action(
      async (first: string, second: string) =>
        void (await answer(command, operation.name, {
          ...inputOf(command, operation),
          edits: [edit(fromHere(command, first), fromHere(command, second, { isNew: true }))],
        })),
    );
  };
  add(
    "rename <symbol> <name>",
    "Renames a symbol and every use of it, if that adds no error.",
    "rie rename Loader.load fetch --dry-run",
    (symbol, name) => ({ op: "rename", symbol, name }),
  );
  add(
    "move <file> <to>",
    "Moves a file and mends every import of it, if that adds no error.",
    "rie move src/db.ts src/storage/db.ts",
    (file, to) => ({ op: "move_file", file, to }),
  );
}

async function oneEdit(op: (typeof ops)[number], target: string | undefined, options: Options): Promise<object> {
  if (target === undefined)
    throw new RieError("bad_input", `${op} needs a target.`, "Name a symbol, or for a file or text, the file.");
  if (op === "delete") return { op, symbol: target };
  if (op === "delete_file") return { op, file: target };
  if (op === "replace_text") return { op, file: target, old: options.old, new: options.new };
  return { op, [op === "write_file" ? "file" : "symbol"]: target, code: await readInput(options, "the code") };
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
