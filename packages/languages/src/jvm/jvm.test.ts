// What only Java and Kotlin have. The rest is in their conformance samples.
import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository } from "../../../../fixtures/repository.ts";

test("a broken line costs no declaration, and Android's variants and generated classes are no faults", async () => {
  const repository = await open(
    createRepository({
      "app/build.gradle": "",
      "app/src/debug/java/Flavor.kt": "package app\nobject Flavor\n",
      "app/src/release/java/Flavor.kt": "package app\nobject Flavor\n",
      "app/src/main/java/Screen.kt": `package app
import app.R
class Screen {
  fun draft() {
    val size =
    if (Flavor.
  }
  fun show() { println(Flavor) }
}
`,
      "app/src/main/java/Start.java": `package app;
class Start {
  void draft(Screen screen) {
    screen.show(
    int size = ;
  }
  void open(Screen screen) { screen.show(); }
}
`,
    }),
  );
  const { callers = [] } = await repository.call("trace_callers", { symbol: "Screen.show" });
  expect(callers).toContainEqual(
    expect.objectContaining({ symbol: "app/src/main/java/Start.java#Start.open", resolution: "resolved" }),
  );
  const { edges = [], unresolved } = await repository.call("dependency_graph");
  expect(edges.filter(({ from }) => from.endsWith("Screen.kt")).map(({ to }) => to)).toEqual([
    "app/src/debug/java/Flavor.kt",
    "app/src/release/java/Flavor.kt",
  ]);
  expect(unresolved).toEqual([]);
  expect((await repository.call("doctor")).syntax_errors).toHaveLength(2);
});
