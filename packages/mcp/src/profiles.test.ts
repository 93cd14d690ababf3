import { operations } from "@rie/engine";
import { expect, test } from "vitest";
import { describeAll } from "./dispatcher.ts";
import { instructionsOf } from "./instructions.ts";
import { surfaceOf, toolProfiles, toolsOf } from "./tools.ts";

const spare = 300;

test.for([
  ["default", 8000],
  ["compact", 3500],
] as const)("the %s profile has room to spare in its %i characters", ([profile, most]) => {
  const surface = surfaceOf(profile, operations);
  const size = JSON.stringify({ tools: toolsOf(surface) }).length + instructionsOf(surface).length;
  expect(size).toBeLessThanOrEqual(most - spare);
  for (const dispatcher of surface.dispatchers) expect(describeAll(dispatcher.operations).length).toBeLessThan(8000);
});

test.for(toolProfiles)("the %s profile lists every operation once", (profile) => {
  const listed = toolsOf(surfaceOf(profile, operations)).flatMap(({ name, inputSchema: { properties } }) => {
    const choice = (properties.operation ?? properties.action) as { enum: string[] } | undefined;
    return choice?.enum ?? name;
  });
  expect(listed.sort()).toEqual(operations.map(({ name }) => name).sort());
});

test("only a tool that changes nothing is marked read-only", () => {
  const hints = toolsOf(surfaceOf("compact", operations)).map(({ name, annotations }) => [
    name,
    annotations.readOnlyHint,
  ]);
  expect(Object.fromEntries(hints)).toEqual({ navigate: true, code: false, guard: false });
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
