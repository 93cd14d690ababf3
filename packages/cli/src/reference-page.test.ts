// Generates docs/reference.md from the catalogue, the commands and the settings. `npm run docs` updates it.
import { type OperationInfo, operations, type PropertySchema } from "@rie/engine";
import type { Command } from "commander";
import { expect, test } from "vitest";
import configSchema from "../../engine/rie.config.schema.json" with { type: "json" };
import { commandLine } from "./commands/operation.ts";
import { createProgram, leavesOf, pathOf } from "./program.ts";
import { kebab } from "./style.ts";

const introduction = `# Reference

This page is generated from the code by \`npm run docs\`. It lists every command, and then the [settings](#settings).

Each operation is a command, a call of the library (\`repo.call(name, input)\`) and an MCP tool. An input such as
\`runtime_only\` is the option \`--runtime-only\`, unless the command takes it by position. \`--json\` prints the library's result.

A target is \`name\`, \`Owner.name\`, \`path\`, \`path#Owner.name\` or \`path:line\`. A path may be absolute or relative, with
either slash, in any letter case, or a unique end of one. A miss gives \`file_indexed: false\` or \`symbol_indexed: false\` with
\`similar_names\`, and an ambiguous target gives \`candidates\`. Namesakes in one file end in \`@1\`, \`@2\` or the title of their test.

A list takes \`limit\` and \`offset\`, and \`totals\` counts it whole. \`notes\` says what RIE could not read or resolve.

${table(
  ["Exit code", "Meaning"],
  [
    ["0", `Answered, also with a "no"`],
    ["1", "A target is missing or ambiguous, or a check failed"],
    ["2", "Bad usage or a broken environment. One line names the cause and the remedy"],
  ],
)}`;

test("the reference page is current", async () => {
  const program = createProgram([]);
  const verbs = new Map(operations.map((operation) => [operation.command.replace(/ [<[].*/, ""), operation]));
  const sections = program.commands
    .flatMap(leavesOf)
    .flatMap((command) => section(command, verbs.get(pathOf(command))));
  const settings = table(["Key of `rie.config.json`", "Default", "Meaning"], settingsIn(configSchema, ""));
  const options = optionTable(program);
  const page = [introduction, "## Options of every command", options, ...sections, "## Settings", settings].filter(
    Boolean,
  );
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../../docs/reference.md");
});

function section(command: Command, operation: OperationInfo | undefined): string[] {
  const usage = `rie ${pathOf(command)} ${command.usage().replace("[options]", "").trim()}`.trim();
  if (!operation) return [`## \`${usage}\``, command.description(), optionTable(command)];
  const { properties, required = [] } = operation.inputSchema();
  const inputs = Object.entries(properties).map(([name, schema]) => [
    `\`${name}\``,
    typeOf(schema),
    required.includes(name) ? "required" : defaultOf(schema),
    schema.description ?? "",
  ]);
  return [
    `## \`${usage}\``,
    `Operation \`${operation.name}\`. ${operation.description}`,
    table(["Input", "Type", "Default", "Meaning"], inputs),
    optionTable(
      command,
      Object.keys(properties).map((name) => `--${kebab(name)}`),
    ),
    ["```sh", ...operation.examples.map((input) => commandLine(operation, input)), "```"].join("\n"),
  ];
}

function settingsIn({ properties }, owner: string): string[][] {
  return Object.entries<PropertySchema>(properties).flatMap(([key, schema]) => {
    if ("properties" in schema) return settingsIn(schema, `${owner}${key}.`);
    const fallback = schema.default === undefined ? "" : `\`${JSON.stringify(schema.default)}\``;
    return [[`\`${owner}${key}\``, fallback, schema.description ?? ""]];
  });
}

function defaultOf(schema: PropertySchema): string {
  return schema.default === undefined ? "" : `\`${schema.default}\``;
}

function typeOf(schema: PropertySchema): string {
  return schema.enum?.map((value) => `\`${value}\``).join(", ") ?? schema.type;
}

function optionTable({ options }: Command, shown: readonly string[] = []): string {
  const rest = options.filter(({ long }) => !shown.includes(long ?? ""));
  return table(
    ["Option", "Meaning"],
    rest.map(({ flags, description }) => [`\`${flags}\``, description]),
  );
}

/** Padded as the formatter would, so that it leaves the page alone. */
function table(head: readonly string[], rows: readonly string[][]): string {
  const body = rows.map((cells) => cells.map((cell) => cell.replaceAll("|", "\\|")));
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column]?.length ?? 0)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  return rows.length === 0 ? "" : [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}
