import { traitsOf } from "@rie/indexer";
import { LineMap } from "@rie/model";
import type { WorkingCopy } from "../plan/working-copy.ts";
import { isRefusal } from "../refusal.ts";

const mostListed = 5;

export function placeOf(copy: WorkingCopy, { file, start }: { readonly file: string; readonly start: number }): string {
  const opened = copy.open(file);
  return isRefusal(opened) ? file : `${file}:${new LineMap(copy.text(opened) ?? "", traitsOf(file)).lineAt(start)}`;
}

export function listed(places: readonly string[]): string {
  const all = [...new Set(places)];
  return all.slice(0, mostListed).join(", ") + (all.length > mostListed ? ` and ${all.length - mostListed} more` : "");
}
