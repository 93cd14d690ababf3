import { expect, test } from "vitest";
import { project } from "../../../../../fixtures/project.ts";

const files = {
  "a.ts": "export class User { name = ''; static of() { return new User(); } }\nexport type Id = string | number;",
  "b.ts": "export class User { age = 0; }",
  "barrel.ts": `export { User as Person } from "./b";`,
  "use.ts": `import { User } from "./a";
import { Person } from "./barrel";
import { join } from "node:path";
import debounce from "lodash/debounce";
export function greet(user: User | undefined, people: Person[]): User | undefined {
  const ages = people.map((person) => person.age);
  if (user) return user;
}
export interface Team { lead: User }
export const cast = null as unknown as User;`,
};

test("type_of gives the inferred type and the definition", async () => {
  const repository = await project(files);
  const typeOf = (target: string, name?: string) => repository.call("type_of", { target, name });
  expect(await typeOf("User.of")).toMatchObject({ type: "() => User", definition: "a.ts#User.of" });
  expect(await typeOf("Id")).toMatchObject({ type: "string | number" });
  expect(await typeOf("use.ts:6", "ages")).toMatchObject({ type: "number[]", definition: "use.ts:6" });
  expect(await typeOf("use.ts:6", "age")).toMatchObject({ type: "number", definition: "b.ts#User.age" });
  expect((await typeOf("use.ts:6", "map")).definition).toMatch(/^lib\.es5\.d\.ts:\d+$/);
  expect(await typeOf("greet", "person")).toMatchObject({ type: "User", line: 6 });
  expect(await typeOf("use.ts:6", "agess")).toMatchObject({
    symbol_indexed: false,
    similar_names: expect.arrayContaining(["ages"]),
  });
  await expect(typeOf("use.ts")).rejects.toMatchObject({ code: "bad_input" });
});

test("from_file gives the definition that a name has in one file", async () => {
  const repository = await project(files);
  const find = async (name: string, from_file: string) => {
    const { symbols, reason } = await repository.call("find_module", { name, from_file });
    return symbols?.map(({ symbol }) => symbol) ?? reason;
  };
  expect(await find("User", "use.ts")).toEqual(["a.ts#User"]);
  expect(await find("Person", "use.ts")).toEqual(["b.ts#User"]);
  expect(await find("Person.age", "use.ts")).toEqual(["b.ts#User.age"]);
  expect(await find("Person", "barrel.ts")).toEqual(["b.ts#User"]);
  expect(await find("debounce", "use.ts")).toContain("no symbol of the repository");
  expect(await find("Id", "use.ts")).toContain("neither declares nor imports");
});

test("a type's uses say where they stand", async () => {
  const repository = await project(files);
  const { references } = await repository.call("find_symbol_references", { symbol: "a.ts#User", kind: "type" });
  expect(references?.map(({ line, usage }) => `${line} ${usage}`)).toEqual([
    "5 parameter",
    "5 return",
    "9 field",
    "10 other",
  ]);
});

test("the importers of a package include those of its subpaths", async () => {
  const repository = await project({ ...files, "top.ts": `import "./use"; import "lodash-es";` });
  const importers = async (input: object) =>
    (await repository.call("find_related_files", input)).imported_by?.map(({ file, depth }) => `${file} ${depth}`);
  expect(await importers({ package: "lodash" })).toEqual(["use.ts 1"]);
  expect(await importers({ package: "path", depth: 0 })).toEqual(["use.ts 1", "top.ts 2"]);
  expect(await repository.call("find_related_files", { package: "lodahs" })).toMatchObject({
    similar_names: ["lodash"],
  });
  await expect(repository.call("find_related_files", {})).rejects.toMatchObject({ code: "bad_input" });
});

test("a tag picks the member of a union that a key sets, and an intersection's member is no alternative", async () => {
  const repository = await project({
    "a.ts": `interface A { op: "a"; size: number }
interface B { op: "b"; size: number }
export const tagged: A | B = { op: "a", size: 1 };
export const open = (op: any): A | B => ({ op, size: 2 });
type Typed = Map<string, unknown> & { get(key: "id"): string };
export const read = (map?: Typed) => map?.get("id");
export const either = (on: boolean): B | { op: "c" | "d"; size: number } => ({ op: on ? "c" : "d", size: 3 });`,
  });
  const uses = async (symbol: string) =>
    (await repository.call("find_symbol_references", { symbol })).references?.map(
      ({ line, resolution }) => `${line} ${resolution}`,
    );
  expect(await uses("A.size")).toEqual(["3 resolved", "4 ambiguous"]);
  expect(await uses("B.size")).toEqual(["4 ambiguous"]);
  expect(await uses("Typed.get")).toEqual(["6 resolved"]);
});
