import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository } from "../../../../fixtures/repository.ts";

const library = "package lib\n\nfunc Run() {}\n";

test("an import path leads where the go command would take it", async () => {
  const repository = await open(
    createRepository({
      "app/go.mod": `module "example.com/app"
require (
  example.com/published v1.0.0 // indirect
  example.com/pinned v1.0.0
  example.com/stale v2.0.0+incompatible
)
replace (
  example.com/pinned v1.0.0 => ..\\pinned
  example.com/stale v1.0.0 => ../stale
)`,
      "app/main.go": `package main
import (
  _ "example.com/app/driver"
  "example.com/app/gone"
  a "example.com/pinned"
  b "example.com/published"
  c "example.com/stale"
)
func main() { a.Run(); b.Run(); c.Run(); gone.Run(); size() }`,
      "app/small.go": "// +build 386,linux arm\n\npackage main\nfunc size() {}",
      "app/large_amd64.go": "package main\nfunc size() {}",
      "app/_draft.go": "package main\nfunc size() {}",
      "app/use_arm.go": "package main\nvar _ = size",
      "app/driver/driver.go":
        "package driver\nvar a = make([]chan<- int, 1)\nfunc f(make func(int)) { make(1 - 1) }\ntype T struct{}",
      "app/driver/driver_test.go": "package driver\n",
      ...Object.fromEntries(
        ["published", "pinned", "stale"].flatMap((name) => [
          [`${name}/go.mod`, `module example.com/${name}\n`],
          [`${name}/lib.go`, library],
        ]),
      ),
    }),
  );
  const { edges, unresolved } = await repository.call("dependency_graph");
  expect(edges?.map(({ from, to }) => `${from} ${to}`).sort()).toEqual([
    "app/main.go app/driver/driver.go",
    "app/main.go app/large_amd64.go",
    "app/main.go app/small.go",
    "app/main.go pinned/lib.go",
    "app/use_arm.go app/small.go",
  ]);
  expect(unresolved).toMatchObject([{ file: "app/main.go", specifier: "example.com/app/gone", line: 4 }]);
  expect((await repository.call("doctor")).syntax_errors).toEqual([]);
});

test("what a name is decides how it is used, and a fit that cannot be checked says so", async () => {
  const repository = await open(
    createRepository({
      "a.go": `package a
import "net"
type Engine struct{}
type Truck struct{ *Engine }
type Names map[int]func()
const Red = 0
var names = Names{Red: nil}
func use(t Truck) {
  _ = Truck{Engine: t.Engine}
  names[Red]()
}
type Link interface { net.Conn; Peer() }
type Socket struct{ net.Conn }
type Pipe struct{}
func (Socket) Peer() {}
func (Pipe) Peer() {}
type Cell[T any] interface { Get() T; Set(T) }
type Count int
type Mixed int
func (Count) Get() int { return 0 }
func (Count) Set(int) {}
func (Mixed) Get() int { return 0 }
func (Mixed) Set(string) {}
`,
    }),
  );
  const uses = async (symbol: string) =>
    (await repository.call("find_symbol_references", { symbol })).references?.map(
      ({ line, kind }) => `${line} ${kind}`,
    );
  const fitting = async (symbol: string) =>
    (await repository.call("find_implementations", { symbol })).implementations?.map(
      ({ symbol, resolution }) => `${symbol} ${resolution}`,
    );
  expect(await uses("Engine")).toEqual(["4 type", "9 write", "9 read"]);
  expect(await uses("Red")).toEqual(["7 read", "10 read"]);
  expect(await uses("a.go#names")).toEqual(["10 read"]);
  expect(await fitting("Link")).toEqual(["a.go#Pipe ambiguous", "a.go#Socket resolved"]);
  expect(await fitting("Cell")).toEqual(["a.go#Count resolved"]);
});
