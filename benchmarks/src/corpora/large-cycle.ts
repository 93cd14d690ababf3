import path from "node:path";
import { seededPick } from "../measure/seeded.ts";
import { baseOptions } from "./recipes.ts";
import { writeFile, writeJson } from "./write-file.ts";

/** One cycle group: each file calls the next and two others, and every tenth also reads the next one's constant at load. */
export function layOutLargeCycle(root: string, size: number): void {
  const pick = seededPick(`cycle ${size}`);
  const numbers = Array.from({ length: size }, (_, number) => number);
  for (const number of numbers) {
    const next = (number + 1) % size;
    const used = [...new Set([next, pick(numbers), pick(numbers)])].filter((other) => other !== number);
    const isEager = number % 10 === 0;
    const lines = [
      ...used.map(
        (other) => `import { f${other}${isEager && other === next ? `, c${next}` : ""} } from "./m${other}";`,
      ),
      `export const c${number}: number = ${isEager ? `c${next} + 1` : "1"};`,
      `export function f${number}(): number { return ${used.map((other) => `f${other}()`).join(" + ")}; }`,
    ];
    writeFile(path.join(root, `src/m${number}.ts`), `${lines.join("\n")}\n`);
  }
  writeJson(path.join(root, "tsconfig.json"), { compilerOptions: baseOptions });
}
