import { expect, test } from "vitest";
import { outlineByRegex } from "./outline-by-regex.ts";

const cases = {
  "a.py": {
    text: `"""The shop."""\nimport os.path\nfrom .db import open\nLIMIT = 5\n\nclass Cart(Base):\n    """Holds items."""\n    @property\n    def total(\n        self,\n    ):\n        query = """\ndef hidden(): # kept\n"""\n        return sum(query)\n\ndef _private(): pass\n`,
    symbols: ["variable LIMIT 4,4", "class Cart 6,15", "method Cart.total 8,15", "function _private 17,17"],
    imports: ["os.path", ".db"],
    exports: ["LIMIT", "Cart"],
    comments: ['"""The shop."""', '"""Holds items."""'],
  },
  "a.go": {
    text: `package shop\n\nimport (\n\t"fmt"\n\tweb "net/http"\n)\n\n// Cart holds.\ntype Cart struct {\n\tsize int\n}\n\nfunc (c *Cart) Add() {\n\tfmt.Println("a // b")\n}\n\nfunc open() {}\n`,
    symbols: ["class Cart 9,11", "method Cart.Add 13,15", "function open 17,17"],
    imports: ["fmt", "net/http"],
    exports: ["Cart"],
    comments: ["// Cart holds."],
  },
  "a.rs": {
    text: `use crate::db::{open, Row};\n\n#[derive(Debug)]\npub struct Cart;\n\nimpl Cart {\n    pub async fn add<'a>(&self, a: &'a str) {}\n}\n`,
    symbols: ["class Cart@1 3,4", "class Cart@2 6,8", "method Cart.add 7,7"],
    imports: ["crate::db"],
    exports: ["Cart"],
    comments: [],
  },
  "A.cs": {
    text: `using System.IO;\nnamespace Shop\n{\n    public class Cart\n    {\n        public static List<int> Load(string file)\n        {\n            if (Exists(file)) { }\n        }\n    }\n}\n`,
    symbols: ["namespace Shop 2,11", "class Shop.Cart 4,10", "method Cart.Load 6,9"],
    imports: ["System.IO"],
    exports: [],
    comments: [],
  },
  ...Object.fromEntries(
    Object.entries({
      "a.swift": [
        "final class Cart {\n#if DEBUG\n  @objc fileprivate class func make() {}\n#endif\n}\n",
        ["class Cart 1,5", "method Cart.make 3,3"],
        ["Cart"],
      ],
      "a.lua": ["function M.cart:add(x)\n  go(x)\nend\n", ["method cart.add 1,3"], []],
      "a.ex": [
        "defmodule Shop.Cart do\n  defmacro empty?(c) do\n  end\nend\n",
        ["namespace Cart 1,4", "function Cart.empty? 2,3"],
        ["Cart"],
      ],
      "a.hs": [
        "data Cart = Cart\ntotal :: Cart -> Int\ntotal Cart = 0\n",
        ["type Cart 1,1", "function total 2,3"],
        ["Cart", "total"],
      ],
      "a.zig": [
        "pub const Cart = struct {\n    fn add() void {}\n};\n",
        ["class Cart 1,3", "method Cart.add 2,2"],
        ["Cart"],
      ],
    } as const).map(([file, [text, symbols, exports]]) => [
      file,
      { text, symbols, imports: [], exports, comments: [] },
    ]),
  ),
  "a.sh": {
    text: `#!/bin/sh\n# Builds.\nbuild() {\n  echo "$#"\n}\n`,
    symbols: ["function build 3,5"],
    imports: [],
    exports: ["build"],
    comments: ["# Builds."],
  },
};

test.for(Object.entries(cases))("%s", ([file, { text, ...expected }]) => {
  const { symbols, imports, exports, comments } = outlineByRegex(file, text);
  expect({
    symbols: symbols.map(({ kind, key, spans }) => `${kind} ${key} ${spans}`),
    imports: imports.map(({ specifier }) => specifier),
    exports,
    comments: comments.map((range) => text.slice(...range)),
  }).toEqual(expected);
});
