import { API } from "typescript/async";
import { expect, onTestFinished, test } from "vitest";
import { createRepository, tsconfig } from "../../../../fixtures/repository.ts";
import { symbolsAt } from "./symbol-wire.ts";
import { CompilerTransport } from "./transport.ts";

test("the wire format gives what the compiler's client does", async () => {
  const root = createRepository({
    "tsconfig.json": tsconfig({ lib: ["es5"] }),
    "a.ts": 'declare const a: { é: 1; b: 1 } | { é: 2 };\na.é; a.é; a.none; "".length;\n',
  });
  const transport = new CompilerTransport(root, {});
  onTestFinished(() => transport.close());
  const snapshot = await new API({ transport }).createSnapshot({ openProjects: [`${root}/tsconfig.json`] });
  const project = snapshot.getConfiguredProject(`${root}/tsconfig.json`);
  const tree = await project.program.getSourceFile(`${root}/a.ts`);
  const names = [...tree.statements].slice(1).map(({ expression }) => expression.name);
  const outline = ({ id, flags, checkFlags, declarations }) => ({
    id,
    flags,
    checkFlags,
    declarations: declarations.map(({ path, index }) => ({ path, index })),
  });

  const found = await symbolsAt(transport, { snapshot, project }, names, new Map(), outline);
  expect(found.map((symbol) => symbol?.declarations.length)).toEqual([2, 2, undefined, 1]);
  expect(found).toEqual((await project.checker.getSymbolAtLocation(names)).map((symbol) => symbol && outline(symbol)));
});
