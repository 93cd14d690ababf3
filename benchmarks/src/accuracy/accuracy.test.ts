import type { CheckerUse } from "@rie/oracle";
import { expect, test } from "vitest";
import { type BoundUse, boundUses } from "./bound-uses.ts";
import { type Claim, compareCalls } from "./compare-calls.ts";
import { writtenCalls } from "./written-calls.ts";

function use(line: number, targets: string[], rest: Partial<BoundUse> = {}): BoundUse {
  return { file: "a.ts", line, name: "run", role: "call", declarations: [], targets, ...rest };
}

function claim(line: number, symbol: string, rest: Partial<Claim> = {}): Claim {
  return { file: "a.ts", line, text: "", symbol, kind: "method", resolution: "resolved", ...rest };
}

function verdictsOf(uses: BoundUse[], claims: Claim[]): Record<string, string[]> {
  return Object.fromEntries(Object.entries(compareCalls(uses, claims)).filter(([, links]) => links.length > 0));
}

test("a call bound to a namesake is both missed and wrong", () => {
  expect(verdictsOf([use(1, ["A.run"]), use(2, ["A.run"])], [claim(1, "A.run"), claim(2, "B.run")])).toEqual({
    found: ["a.ts:1 → A.run"],
    missed: ["a.ts:2 → A.run"],
    wrong: ["a.ts:2 → B.run"],
  });
});

test("ambiguous is right only where the checker has several targets", () => {
  const ambiguous = { resolution: "ambiguous" } as const;
  const claims = [claim(1, "A.run", ambiguous), claim(2, "A.run", ambiguous), claim(2, "C.run", ambiguous)];
  expect(verdictsOf([use(1, ["A.run", "B.run"]), use(2, ["A.run"])], claims)).toEqual({
    union: ["a.ts:1 → A.run"],
    missed: ["a.ts:1 → B.run"],
    weakened: ["a.ts:2 → A.run"],
    dispatch: ["a.ts:2 → C.run"],
  });
});

test("a call that is added on purpose needs its evidence", () => {
  const binding = { file: "a.ts", line: 3, name: "run", kind: "BindingElement" };
  const uses = [
    use(1, ["A.size"], { role: "other" }),
    use(3, ["A.run"], { role: "other" }),
    use(4, [], { declarations: [binding] }),
  ];
  const claims = [
    claim(1, "A.size", { kind: "accessor" }),
    claim(2, "A.size", { kind: "accessor" }),
    claim(4, "A.run"),
    claim(4, "B.run"),
    claim(5, "A", { kind: "class", text: "super();" }),
    claim(6, "A.constructor", { kind: "constructor" }),
  ];
  expect(verdictsOf(uses, claims)).toEqual({
    accessor: ["a.ts:1 → A.size"],
    destructured: ["a.ts:4 → A.run"],
    super: ["a.ts:5 → A"],
    wrong: ["a.ts:2 → A.size", "a.ts:4 → B.run", "a.ts:6 → A.constructor"],
  });
});

test("a shorthand property leads to its own value only", () => {
  const shorthand = { file: "a.ts", line: 1, name: "run", kind: "ShorthandPropertyAssignment" };
  const uses = [use(1, ["make.run"], { role: "other" }), use(2, [], { declarations: [shorthand] })];
  expect(verdictsOf(uses, [claim(2, "make.run"), claim(2, "other.run")])).toEqual({
    shorthand: ["a.ts:2 → make.run"],
    wrong: ["a.ts:2 → other.run"],
  });
});

test("overloads are one target, and a parameter is not its function", () => {
  const at = (line: number, kind: string): CheckerUse["declarations"][number] => ({
    file: "a.ts",
    line,
    name: "run",
    kind,
  });
  const uses = [
    use(8, [], { declarations: [at(1, "FunctionDeclaration"), at(2, "FunctionDeclaration")] }),
    use(9, [], { declarations: [at(1, "Parameter")] }),
  ];
  const bound = boundUses(uses, [{ symbol: "a.ts#run", kind: "function", file: "a.ts", line: 1, name: "run" }]);
  expect(bound.map(({ targets }) => targets)).toEqual([["a.ts#run"], []]);
});

test("a call in a chain has the line of its start and that of its name", () => {
  expect(writtenCalls("a.ts", "query\n  .where()")).toEqual([
    { name: "where", isJsx: false, startLine: 1, nameLine: 2 },
  ]);
});
