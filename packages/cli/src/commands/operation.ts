import fs from "node:fs";
import path from "node:path";
import type { OperationInfo, PropertySchema } from "@rie/engine";
import { toSlashes } from "@rie/model";
import { type Command, InvalidArgumentError, Option } from "commander";
import { parseJson } from "../json-input.ts";
import { answer, locate } from "../session.ts";
import { kebab, optionText, shellWord } from "../style.ts";

/** Makes a command of an operation: the inputs that `command` names are arguments, and the others are options. */
export function addOperationCommand(program: Command, operation: OperationInfo): Command {
  const { words, slots } = partsOf(operation);
  const verb = words.at(-1) ?? "";
  const { properties } = operation.inputSchema();
  const command = program.command(verb).description(operation.description);
  if (kebab(operation.name) !== verb) command.alias(kebab(operation.name));
  for (const slot of slots) {
    const schema = properties[nameOf(slot)];
    if (schema?.type === "integer") command.argument(slot, schema.description ?? "", wholeNumber);
    else command.argument(slot, schema?.description);
  }
  addInputOptions(command, operation, positionalsOf(operation));
  command.addHelpText(
    "after",
    `\nExamples:\n${operation.examples.map((input) => `  ${commandLine(operation, input)}`).join("\n")}`,
  );
  return command.action(async () => void (await answer(command, operation.name, inputOf(command, operation))));
}

export function addInputOptions(command: Command, operation: OperationInfo, except: readonly string[]): void {
  for (const [name, schema] of Object.entries(operation.inputSchema().properties)) {
    if (!except.includes(name)) command.addOption(optionFor(name, schema));
  }
}

export function inputOf(command: Command, operation: OperationInfo): Record<string, unknown> {
  const positionals = positionalsOf(operation);
  const values = Object.keys(operation.inputSchema().properties).map((name) => [
    name,
    positionals.includes(name)
      ? command.processedArgs[positionals.indexOf(name)]
      : command.getOptionValue(new Option(`--${kebab(name)}`).attributeName()),
  ]);
  return Object.fromEntries(
    values.filter(([, value]) => value !== undefined).map(([name, value]) => [name, fromHere(command, value)]),
  );
}

/** A shell completes `./` and `../` from the current folder, while operations take paths from the root. */
export function fromHere(command: Command, value: unknown, isNew = false): unknown {
  if (Array.isArray(value)) return value.map((item) => fromHere(command, item, isNew));
  const [, file, rest] = (typeof value === "string" && /^(\.\.?[\\/].*?)((?:#|:\d).*)?$/.exec(value)) || [];
  if (file === undefined || !(isNew || fs.existsSync(file))) return value;
  const inRoot = toSlashes(path.relative(locate(command).root, file));
  return inRoot.startsWith("../") ? value : `./${inRoot}${rest ?? ""}`;
}

/** An input as a person would type it. */
export function commandLine(operation: OperationInfo, input: Readonly<Record<string, unknown>>): string {
  const positionals = positionalsOf(operation).filter((name) => name in input);
  const options = Object.entries(input).filter(([name]) => !positionals.includes(name));
  const words = [
    ...positionals.flatMap((name) => [input[name]].flat().map(shellWord)),
    ...options.map(([name, value]) => optionText(name, value)),
  ];
  return ["rie", ...partsOf(operation).words, ...words].join(" ");
}

function positionalsOf(operation: OperationInfo): string[] {
  return partsOf(operation).slots.map(nameOf);
}

/** Of `<file>`, `[file]` and `<files...>`. */
function nameOf(slot: string): string {
  return slot.slice(1, -1).replace("...", "");
}

function partsOf({ command }: OperationInfo): { words: string[]; slots: string[] } {
  const parts = command.split(" ");
  return { words: parts.filter((part) => /^\w/.test(part)), slots: parts.filter((part) => !/^\w/.test(part)) };
}

function optionFor(name: string, schema: PropertySchema): Option {
  const fallback = schema.default === undefined || schema.default === false ? "" : ` (default: ${schema.default})`;
  const description = `${schema.description ?? ""}${fallback}`;
  if (schema.default === true) return new Option(`--no-${kebab(name)}`, `Do not ${schema.description?.toLowerCase()}`);
  if (schema.type === "array" && schema.items?.type !== "string")
    return new Option(`--${kebab(name)} <json>`, description).argParser(parseJson);
  if (schema.type === "boolean") return new Option(`--${kebab(name)}`, description);
  if (schema.type === "array") return new Option(`--${kebab(name)} <values...>`, description);
  if (schema.type === "integer") return new Option(`--${kebab(name)} <n>`, description).argParser(wholeNumber);
  if (schema.type === "number") return new Option(`--${kebab(name)} <n>`, description).argParser(decimalNumber);
  const option = new Option(`--${kebab(name)} <value>`, description);
  return schema.enum ? option.choices(schema.enum) : option;
}

function decimalNumber(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError("Use a number, such as 24 or 0.5.");
  return Number(text);
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Use a whole number, 0 or more.");
  return Number(text);
}
