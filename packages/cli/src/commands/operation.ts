import type { OperationInfo, PropertySchema } from "@rie/engine";
import { type Command, Option } from "commander";
import { fromHere } from "../locate.ts";
import { decimalNumber, parseJson, wholeNumberFrom } from "../option-values.ts";
import { answer } from "../session.ts";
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
    if (schema?.type === "integer") command.argument(slot, schema.description ?? "", wholeNumberFrom(0));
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
  const rooted = (value: unknown): unknown => (typeof value === "string" ? fromHere(command, value) : value);
  const input: Record<string, unknown> = {};
  for (const name of Object.keys(operation.inputSchema().properties)) {
    const value: unknown = positionals.includes(name)
      ? command.processedArgs[positionals.indexOf(name)]
      : command.getOptionValue(new Option(`--${kebab(name)}`).attributeName());
    if (value !== undefined) input[name] = Array.isArray(value) ? value.map(rooted) : rooted(value);
  }
  return input;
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
    return new Option(`--${kebab(name)} <json>`, description).argParser((json) => parseJson(json));
  if (schema.type === "boolean") return new Option(`--${kebab(name)}`, description);
  if (schema.type === "array") return new Option(`--${kebab(name)} <values...>`, description);
  if (schema.type === "integer") return new Option(`--${kebab(name)} <n>`, description).argParser(wholeNumberFrom(0));
  if (schema.type === "number") return new Option(`--${kebab(name)} <n>`, description).argParser(decimalNumber);
  const option = new Option(`--${kebab(name)} <value>`, description);
  return schema.enum ? option.choices(schema.enum) : option;
}
