import { expect, test } from "vitest";
import type { Edit } from "../../../../fixtures/edited.ts";
import { git, start } from "../../../../fixtures/git.ts";
import { writeFiles } from "../../../../fixtures/repository.ts";
import { application } from "../components/components.fixture.ts";
import { installed, manifest, sources } from "./angular.fixture.ts";

const options = { experimentalDecorators: true, module: "esnext", moduleResolution: "bundler" };
const rename = (symbol: string, name: string): Edit => ({ op: "rename", symbol, name });

type Application = Awaited<ReturnType<typeof application>>;

test("the templates of an installed application are read, checked and edited", async () => {
  const app = await application([], { ...manifest, ...installed, ...sources, ".gitignore": "node_modules\n" }, options);
  git(app.root, ...start);
  await namesAreReferences(app);
  await soundHasNoErrors(app);
  await renamesReachTemplates(app);
  await unsafeRenamesAreNotMade(app);
  await removalsAreBlocked(app);
  await changesShowAtOnce(app);
});

test("without installed packages, members are renamed, and paths follow a move", async () => {
  const app = await application(
    [],
    {
      ...manifest,
      "src/cart.component.ts": `import { Component } from "@angular/core";
@Component({ selector: "app-cart", templateUrl: "./cart.component.html", styleUrls: ["./theme.css"] })
export class CartComponent {
  itemCount = 0;
}
export function host(): unknown {
  @Component({ template: \`{{ itemCount }}\` })
  class Host extends CartComponent {}
  return Host;
}
`,
      "src/cart.component.html": "<p>{{ itemCount }}</p>\n",
      "src/theme.css": "p { color: red; }\n",
    },
    options,
  );
  const edits: Edit[] = [
    rename("CartComponent.itemCount", "quantity"),
    { op: "move_file", file: "src/cart.component.ts", to: "src/shop/basket.component.ts" },
    { op: "move_file", file: "src/cart.component.html", to: "src/shop/basket.component.html" },
  ];
  expect(await app.text("edit", { edits })).toMatch(/^Wrote/);
  expect(app.read("src/shop/basket.component.html")).toBe("<p>{{ quantity }}</p>\n");
  expect(app.read("src/shop/basket.component.ts")).toMatch(
    /"\.\/basket.component.html".*"\.\.\/theme.css".*{{ quantity }}/s,
  );
  expect(await app.uses("CartComponent.quantity")).toEqual([
    "src/shop/basket.component.html:1 read",
    "src/shop/basket.component.ts:7 read",
  ]);

  const twin = (template: string): string =>
    `import { Component } from "@angular/core";\n@Component({ ${template} })\nexport class Twin {\n  quantity = 1;\n}\n`;
  writeFiles(app.root, { "src/twin.ts": twin('templateUrl: "shop/basket.component.html"') });
  expect(await app.uses("Twin.quantity")).toEqual(["src/shop/basket.component.html:1 read"]);
  expect(await inTemplates(app, "CartComponent.quantity")).toHaveLength(1);
  writeFiles(app.root, { "src/twin.ts": twin("template: String(1)") });
  expect(await app.uses("Twin.quantity")).toEqual([]);
  expect(await tried(app, rename("Twin.quantity", "size"))).toMatch(/^Refused.*twin.ts:2.*its template is computed/);
});

async function namesAreReferences(app: Application): Promise<void> {
  const found = await app.repository.call("find_symbol_references", { symbol: "Task.title" });
  const places = "references" in found ? found.references : [];
  expect
    .soft(places.map(({ file, line }) => `${file}:${line}`).join(" "))
    .toBe("list.html:1 list.html:3 list.html:3 list.html:5 list.html:8 list.html:8 list.html:11 list.html:12 row.ts:9");
  for (const { file, line, column } of places)
    expect
      .soft(
        app
          .read(file)
          .split("\n")
          [line - 1]?.slice(column - 1),
      )
      .toMatch(/^title\b/);
  expect.soft(await app.uses("User.name")).toEqual(["list.html:5 read", "list.html:6 read"]);
  expect.soft(await app.uses("Row.toggle")).toEqual(["row.ts:10 call"]);
  for (const input of ["Row.task", "Row.label", "Row.open", "Base.dense", "Look.colour"])
    expect.soft(await inTemplates(app, input), input).toEqual([expect.stringMatching(/^list.html:[23] write$/)]);
  expect.soft(await inTemplates(app, "Row")).toEqual(["list.html:2 jsx"]);
  expect.soft(await inTemplates(app, "OldRow")).toEqual(["old/page.html:1 jsx"]);
  expect.soft(await inTemplates(app, "Tip")).toEqual(["list.html:6 jsx"]);
  expect.soft(await inTemplates(app, "FirstPipe.transform")).toEqual(["list.html:5 call"]);
  expect.soft(await app.text("trace_callers", { symbol: "List.finish" })).toContain("list.html\n  3: ");
  expect.soft(await selected(app, { target: "FirstPipe.transform" })).toEqual(["list.test.ts"]);
  expect.soft(await app.text("find_unused")).not.toMatch(/html|finish|toggle|shown/);
}

async function soundHasNoErrors(app: Application): Promise<void> {
  expect.soft(await app.errors()).toEqual([]);
  const inBody: Edit = { op: "replace_text", file: "row.ts", old: "void {}", new: "void { this.rank++; }" };
  expect.soft(await tried(app, inBody)).not.toContain("Angular");
  expect
    .soft(await app.text("check", { all: true }))
    .toContain("In Angular templates, names are checked, but types are not.");
}

async function renamesReachTemplates(app: Application): Promise<void> {
  const lines = await tried(
    app,
    rename("Row.task", "item"),
    rename("Row.label", "text"),
    rename("Row.open", "expanded"),
    rename("Row.rank", "place"),
    rename("List.shown", "visible"),
    rename("Look.colour", "tint"),
    rename("Task.done", "isDone"),
    rename("Sheet.step", "stride"),
    rename("Sheet.tab", "pane"),
  );
  for (const line of [
    '#row [item]="task" caption="a" [(expanded)]="visible" [dense]="visible &amp;&amp; row.place > 1" [place]="$index"',
    '[look]="{ tint: colour }"',
    'template: "<b title=\\"a\\">\\n{{ item().title }}</b>",',
    'host: { "[class.open]": "expanded()", "(click)": "toggle()" },',
    'inputs: ["place"],',
    "summary?: { minutes: number; isDone?: boolean }",
    '["$event.target", "stride"]',
    "no new errors",
  ])
    expect.soft(lines).toContain(line);
  expect.soft(lines).not.toContain("old/page.html");
}

async function unsafeRenamesAreNotMade(app: Application): Promise<void> {
  expect.soft(await tried(app, rename("List.shown", "task"))).toMatch(/list.html:2 would no longer mean/);
  expect.soft(await tried(app, rename("Tip.appTip", "tip"))).toMatch(/list.html:6.*selector too/);
  expect
    .soft(await tried(app, rename("With.appWithDelay", "appWithWait")))
    .toMatch(/list.html:12.*writes it as "delay"/);
  const bound = [rename("Keyed.id", "key"), rename("Lazy.query", "words"), rename("Sheet.hidden", "isHidden")];
  expect
    .soft(await tried(app, ...bound))
    .toMatch(/^(?=.*sheet.ts:4[^\n]*alias "id")(?=.*lazy.ts:4[^\n]*alias "query")(?=.*@HostBinding\("hidden"\))/s);
  // Only a binding ties the input's type to the task's.
  expect.soft(await tried(app, rename("Task.minutes", "length"))).toContain("summary?: { length: number;");
}

async function removalsAreBlocked(app: Application): Promise<void> {
  const after = app.errorsAfter;
  expect
    .soft(await after("task.ts", "name: string;", ""))
    .toEqual(["list.html:5 missing-member", "list.html:6 missing-member"]);
  expect.soft(await after("tools.ts", '"[appTip]"', '"[appHint]"')).toEqual(["list.html:6 dangling-use"]);
  expect.soft(await after("row.ts", "task().title", "task().name")).toEqual(["row.ts:9 missing-member"]);
  expect.soft(await after("list.ts", "protected tasks", "protected chores")).toContain("list.html:1 missing-member");
  expect.soft(await after("tools.ts", '"first"', '"head"')).toEqual(["list.html:5 dangling-use"]);
  expect.soft(await after("old/row.ts", "@Output() ", "")).toEqual(["old/page.html:1 dangling-use"]);
  expect
    .soft(await after("list.html", "<lib-badge", "{{ nothing | none }}<app-none /><lib-badge [tall]='1'"))
    .toEqual([
      "list.html:12 unknown-name",
      "list.html:12 unknown-name",
      "list.html:12 unknown-name",
      "list.html:12 missing-member",
    ]);
  expect.soft(await after("list.html", "{{ user.name }}", "{{ user. + }}")).toEqual(["list.html:6 syntax"]);
  expect
    .soft(await tried(app, { op: "delete_file", file: "list.css" }))
    .toMatch(/list.ts:10.*"list.css" does not exist/);
  expect
    .soft(await tried(app, { op: "replace_text", file: "old/page.html", old: "(closed)", new: "(swiped)" }))
    .toMatch(/no new errors.*page.html:1: <app-row> has no output "swiped"/s);
  const edits: Edit[] = [{ op: "replace_text", file: "old/row.ts", old: "@Input() ", new: "" }];
  const focused = await app.repository.call("edit", { edits, dry_run: true, mode: "hologram" });
  expect.soft(focused.errors?.map(({ file }) => file)).toEqual(["old/page.html"]);
}

async function changesShowAtOnce(app: Application): Promise<void> {
  writeFiles(app.root, { "list.html": app.read("list.html").replace("of tasks() as", "of chores() as") });
  expect.soft(await inTemplates(app, "List.tasks")).not.toContain("list.html:8 call");
  expect.soft(await app.text("check")).toMatch(/list.html:8.*'chores' does not exist/);
  expect.soft(await selected(app, { since: "HEAD" })).toEqual(["list.test.ts"]);
  writeFiles(app.root, { "old/module.ts": app.read("old/module.ts").replace("Page, OldRow", "Page") });
  expect.soft(await inTemplates(app, "OldRow")).toEqual([]);
  expect.soft(await app.errors()).toEqual(["list.html:8 missing-member", "old/page.html:1 unknown-name"]);
}

async function inTemplates(app: Application, symbol: string): Promise<string[]> {
  return ((await app.uses(symbol)) as string[]).filter((use) => use.includes(".html"));
}

async function selected(app: Application, input: object): Promise<string[] | undefined> {
  return (await app.repository.call("analyze_impact", input)).tests?.map(({ file }) => file);
}

function tried(app: Application, ...edits: Edit[]): Promise<string> {
  return app.text("edit", { edits, dry_run: true });
}
