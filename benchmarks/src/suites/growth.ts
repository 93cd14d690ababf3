import fs from "node:fs";
import path from "node:path";
import { writeJson } from "../corpora/write-file.ts";
import { type Job, type Outcome, runProcess } from "../measure/run-process.ts";
import { duration, megabytes, ratio } from "../report/figures.ts";
import { type Row, table } from "../report/table.ts";
import { atMost, type Target, under } from "../report/target.ts";
import { coldRie, rieBin } from "../tools/rie.ts";
import { withScratch } from "../tools/with-scratch.ts";
import type { Findings, Suite } from "./suite.ts";

export const growth: Suite = { title: "Growth", corpora: [], measure };

interface Shape {
  readonly title: string;
  readonly size: number;
  readonly files: (size: number) => Record<string, string>;
  readonly job: (root: string) => Job;
  readonly mostMegabytes?: number;
}

const numbers = (size: number): number[] => Array.from({ length: size }, (_, n) => n);

/** Each file imports the next one and two far ones. */
function cycle(size: number): Record<string, string> {
  const module = (n: number): string => {
    const others = [...new Set([n + 1, n * 7 + 3, n * 13 + 5].map((to) => to % size))].filter((to) => to !== n);
    const imports = others.map((to) => `import { f${to} } from "./m${to}";\n`).join("");
    return `${imports}export function f${n}(): void { ${others.map((to) => `f${to}();`).join(" ")} }\n`;
  };
  return Object.fromEntries(numbers(size).map((n) => [`m${n}.ts`, module(n)]));
}

const shapes: readonly Shape[] = [
  {
    title: "`rename`: uses in one file, with inferred return types",
    size: 2000,
    files: (size) => ({
      "core.ts": `export function core(x: number) { return x; }\n${numbers(size)
        .map((n) => `export function f${n}() { return core(${n}); }\n`)
        .join("")}`,
    }),
    job: (root) => coldRie(root, "rename", "core", "kernel", "--dry-run"),
  },
  { title: "`untangle`: files in one cycle", size: 3000, files: cycle, job: (root) => coldRie(root, "untangle") },
  {
    title: "`view`: files in one cycle",
    size: 3000,
    files: cycle,
    job: (root) => coldRie(root, "view", "--out", "view.html"),
  },
  {
    title: "`filter`: lines of 100 characters",
    size: 500_000,
    files: (size) => ({
      log: numbers(size)
        .map((n) => `${n % 10_000 ? "copied" : "error: lost"} assets/${n}.png`.padEnd(99, " x"))
        .join("\n"),
    }),
    job: (cwd) => ({ program: "sh", args: ["-c", 'exec "$0" "$1" filter < log', process.execPath, rieBin], cwd }),
    mostMegabytes: 200,
  },
];

async function measure(): Promise<Findings> {
  const rows: Row[] = [];
  const targets: Target[] = [];
  for (const shape of shapes) {
    const { title, size, mostMegabytes } = shape;
    console.error(`growth: ${title}`);
    const [small, large] = [await costAt(shape, size / 10), await costAt(shape, size)];
    rows.push([title, size, duration(large.seconds), ratio(large.seconds, small.seconds), megabytes(large.peakBytes)]);
    targets.push(atMost(`${title}, time at ten times the size`, large.seconds / small.seconds, 12));
    if (mostMegabytes && large.peakBytes) targets.push(under(`${title}, MB`, large.peakBytes / 1e6, mostMegabytes));
  }
  return { blocks: [table(["Command", "Size", "Time", "Of that at a tenth", "Memory"], rows)], targets };
}

function costAt({ files, job }: Shape, size: number): Promise<Outcome> {
  return withScratch((root) => {
    writeJson(path.join(root, "tsconfig.json"), { compilerOptions: { strict: true, lib: ["es2022"] } });
    for (const [file, text] of Object.entries(files(size))) fs.writeFileSync(path.join(root, file), text);
    return runProcess(job(root), { memory: true });
  });
}
