import { expect, test } from "vitest";
import { edited } from "../../../../../fixtures/edited.ts";

test("a rename reaches the mocks of a module, and its twins for other platforms", async () => {
  const runners = "declare const vi: any, jest: any;\nexport {};\n";
  const mocks = (key: string, shorthand: string) => `${runners}const read = 1;
vi.mock("./feed", () => ({ ${key}: () => 2, other: { read: 1 } }));
vi.mock(import("./barrel"), async (load: any) => {
  const actual = await load();
  return { ...actual, "${key}": actual.${key} };
});
jest.mock("./feed", () => ({ ...jest.requireActual("./feed"), ${shorthand} }));
const shared = vi.hoisted(() => ({ ${key}() {} }));
vi.doMock("./feed", () => shared);
shared.${key}(jest.requireActual("./feed").${key});
vi.mock("./apart", () => ({ read: 3 }));
`;
  const sheet = "export function open() {}\nexport class Sheet {\n  close() {}\n}\n";
  const { result, text } = await edited(
    {
      "package.json": { dependencies: { "react-native": "1" } },
      "feed.ts": "export function read() {}\n",
      "barrel.ts": 'export * from "./feed";\n',
      "apart.ts": "export const read = 1;\n",
      "__mocks__/feed.js": "module.exports = { read() {} };\n",
      "a.test.ts": mocks("read", "read"),
      "sheet.ts": sheet,
      "sheet.ios.ts": sheet,
      "bar/index.ios.ts": "export const tint = 1;\n",
      "bar/index.android.ts": "const own = 2;\nexport { own as tint };\n",
      "main.js": 'import { tint } from "./bar";\nconsole.log(tint);\n',
    },
    [
      { op: "rename", symbol: "feed.ts#read", name: "fetch2" },
      { op: "rename", symbol: "sheet.ios.ts#open", name: "show" },
      { op: "rename", symbol: "sheet.ts#Sheet.close", name: "hide" },
      { op: "rename", symbol: "bar/index.ios.ts#tint", name: "hue" },
    ],
  );
  expect(result).toMatchObject({ status: "written" });
  expect(text("a.test.ts")).toBe(mocks("fetch2", "fetch2: read"));
  expect(text("__mocks__/feed.js")).toContain("fetch2");
  for (const file of ["sheet.ts", "sheet.ios.ts"])
    expect(text(file)).toBe(sheet.replace("open", "show").replace("close", "hide"));
  expect(text("bar/index.android.ts")).toContain("own as hue");
  expect(text("main.js")).toBe('import { hue } from "./bar";\nconsole.log(hue);\n');
});
