import { operations } from "@rie/engine";
import { expect, test } from "vitest";
import { dailyTools } from "./daily-tools.ts";
import { describeAll } from "./dispatcher.ts";
import { instructionsOf } from "./instructions.ts";
import type { Tool } from "./tool.ts";
import { surfaceOf, type ToolProfile, toolProfiles, toolsOf } from "./tools.ts";

function offeredBy({ name, inputSchema: { properties } }: Tool): string[] {
  return ((properties.operation ?? properties.action) as { enum: string[] } | undefined)?.enum ?? [name];
}

test.for([
  ["default", 8000],
  ["compact", 3500],
] as const)("the %s profile fits its %i characters", ([profile, most]) => {
  const surface = surfaceOf(profile, operations);
  const size = JSON.stringify({ tools: toolsOf(surface) }).length + instructionsOf(surface).length;
  expect(size).toBeLessThanOrEqual(most);
  for (const dispatcher of surface.dispatchers) expect(describeAll(dispatcher.operations).length).toBeLessThan(8000);
});

test.for(toolProfiles)("the %s profile lists every operation once", (profile) => {
  const listed = toolsOf(surfaceOf(profile, operations)).flatMap(offeredBy);
  expect(listed.sort()).toEqual(operations.map(({ name }) => name).sort());
});

test.for(toolProfiles)("in the %s profile, the read-only tools offer every read and nothing else", (profile) => {
  const tools = toolsOf(surfaceOf(profile, operations)).filter(({ annotations }) => annotations.readOnlyHint);
  const reads = operations.filter(({ effect }) => effect === "read").map(({ name }) => name);
  expect(tools.flatMap(offeredBy).sort()).toEqual(reads.sort());
});

test("a tool is harmless only if all that it runs is", () => {
  const hints = (profile: ToolProfile) =>
    Object.fromEntries(toolsOf(surfaceOf(profile, operations)).map(({ name, annotations }) => [name, annotations]));
  const changes = { readOnlyHint: false, openWorldHint: false };
  const destroys = { ...changes, destructiveHint: true, idempotentHint: false };
  expect(hints("default")).toMatchObject({ query: { openWorldHint: false }, edit: destroys, rie: destroys });
  expect(hints("all")).toMatchObject({
    forget: destroys,
    pin: { ...changes, destructiveHint: false, idempotentHint: false },
    reindex: { ...changes, destructiveHint: false, idempotentHint: true },
  });
});

test("the default list names only tools and inputs that exist", () => {
  for (const [name, { rare = [] }] of Object.entries(dailyTools)) {
    const { properties, required = [] } = operations.find((operation) => operation.name === name).inputSchema();
    expect(
      rare.filter((input) => !(input in properties) || required.includes(input)),
      name,
    ).toEqual([]);
  }
});

test("the instructions name no operation that is switched off", () => {
  const instructions = (group: string): string =>
    instructionsOf(
      surfaceOf(
        "default",
        operations.filter((operation) => operation.group !== group),
      ),
    );
  expect([instructions("upkeep"), instructions("memory")].map((text) => text.includes("memorize"))).toEqual([
    true,
    false,
  ]);
});

test.for(toolProfiles)("in the %s profile, every object says what it holds and every list has items", (profile) => {
  const gaps = (schema, at: string): string[] => [
    ...(typeof schema.type === "string" ? [] : [at]),
    ...(schema.type === "object" && !schema.properties && schema.additionalProperties !== true ? [at] : []),
    ...(schema.type === "array" ? gaps(schema.items ?? {}, `${at}[]`) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, property]) => gaps(property, `${at}.${name}`)),
  ];
  const tools = toolsOf(surfaceOf(profile, operations));
  expect(tools.flatMap(({ name, inputSchema }) => gaps(inputSchema, name))).toEqual([]);
});
