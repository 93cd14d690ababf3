import { expect, test } from "vitest";
import { outlineSource } from "../syntax/file-outline.ts";

test.for([
  [
    "a.py",
    '@app.get(\r\n    "/a/)@b",  # @old\r\n    tags=["x"],\r\n)\r\n@login_required\r\ndef item(): ...\r\n',
    ['@app.get("/a/)@b", tags=["x"]) @login_required def item()'],
  ],
  [
    "J.java",
    '@Entity class J {\n  int plain; @Id @Column(name = "id") private Long id; }',
    ["@Entity class J", "int plain", '@Id @Column(name = "id") private Long id'],
  ],
  ["a.rs", '/// Ask @me.\n#[get("/x")]\nfn x() {}', ['#[get("/x")] fn x()']],
] as const)("the signatures of %s have their decorators, however they are laid out", async ([file, text, expected]) => {
  const { symbols } = await outlineSource(file, text);
  expect(symbols.map(({ declarations }) => declarations[0]?.signature)).toEqual(expected);
});
