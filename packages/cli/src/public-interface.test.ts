// A name in these lists is a promise to users: adding one is a minor release, and removing one a major.
import fs from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../../fixtures/open.ts";
import { createRepository } from "../../../fixtures/repository.ts";

const promised = {
  engine: {
    values: "RieError isMiss openRepository operations renderResult version",
    types:
      "Adoption Answer AnswerOptions CallOptions Edge ErrorCode ExportedPart ExportedScip InputOf InputSchema Miss " +
      "OperationInfo OperationName Progress PropertySchema Repository RepositoryOptions ResultOf Style",
  },
  mcp: { values: "serveStdio toolProfiles", types: "ServeOptions ToolProfile" },
  erasure: {
    values: "checkerEvidence jsxRuntimeImport judgeImport",
    types: "ErasureOptions Evidence ImportStatement ImportVerdict NameVerdict",
  },
  oracle: {
    values:
      "OracleError categories checkerUses compareWithEmit emittedGraph generateTasks gradeReply parseTaskFile screen " +
      "sourcesMatch",
    types:
      "Category CheckerUse Comparison EmittedGraph Grade OracleOptions Question ScreenedGroup Screening Task TaskFile " +
      "TaskOptions UnresolvedImport UseRole UsedDeclaration",
  },
};

test.each(Object.entries(promised))("@rie/%s exports what it promises, and no more", (name, expected) => {
  const text = fs.readFileSync(new URL(`../../${name}/src/index.ts`, import.meta.url), "utf8");
  const lists = [...text.matchAll(/^export (type )?\{([^}]*)\} from/gm)];
  const exported = lists.flatMap(([, mark = "", list]) => list.match(/(type )?\w+/g).map((entry) => mark + entry));
  const values = exported.filter((entry) => !entry.startsWith("type "));
  const types = exported.filter((entry) => entry.startsWith("type ")).map((entry) => entry.slice("type ".length));

  expect(text.match(/^export /gm)).toHaveLength(lists.length);
  expect({ values: values.sort().join(" "), types: types.sort().join(" ") }).toEqual(expected);
});

test("a repository has the members that it promises, and no more", async () => {
  const members = Object.keys(await open(createRepository({})));
  expect(members.sort()).toEqual(["adoptParts", "answer", "call", "close", "exportPart", "exportScip", "root"]);
});
