import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig } from "../../../../../fixtures/repository.ts";

const files = {
  "tsconfig.json": tsconfig({ lib: ["es5"] }),
  "bus.ts": `export interface Bus { on(name: string, run: () => void): void; emit(name: string): void }
export interface Signal { subscribe(run: () => void): void; fire(): void }
export declare const bus: Bus;
export declare const ready: Signal;
export const hooks: { after?: () => void } = {};
export enum Topic { Done = "done" }`,
  "start.ts": `import { bus } from "./bus";
export function placeOrder(): void {
  bus.emit("entry:new");
}`,
  "steps.ts": `import { bus, hooks, ready, Topic } from "./bus";
declare const Worker: new (path: string) => object;
bus.on("entry:new", first);
bus.on("entry:old", never);
ready.subscribe(() => second());
bus.on(Topic.Done, third);
hooks.after = fourth;
function never(): void {}
function first(): void {
  ready.fire();
}
function second(): void {
  bus.emit(Topic.Done);
}
function third(): void {
  hooks.after?.();
}
function fourth(): void {
  new Worker("./job.ts");
}`,
  "job.ts": `import { printShippingLabel } from "./label";\nprintShippingLabel();`,
  "label.ts": `export function printShippingLabel(): string {\n  return "label";\n}`,
};

test("a flow goes through events, stored callbacks and loaded files to its end", async () => {
  const repository = await open(createRepository(files));
  const { flows } = await repository.call("explore", { question: "Trace placeOrder to printShippingLabel" });

  expect(flows?.[0]?.hops.map(({ to, by }) => [to, by])).toEqual([
    ["steps.ts#first", "event"],
    ["steps.ts#second", "event"],
    ["steps.ts#third", "event"],
    ["steps.ts#fourth", "value"],
    ["job.ts", "link"],
    ["label.ts#printShippingLabel", undefined],
  ]);

  const explained = `Trace placeOrder to printShippingLabel.
Customers complain that their parcels arrive without any sticker, so I want to understand every stage before changing
something. Please include whatever happens between those two, since nobody in our team remembers who wrote it.`;
  const long = await repository.call("explore", { question: explained });
  expect(long.flows?.[0]?.symbols).toEqual(flows?.[0]?.symbols);
});
