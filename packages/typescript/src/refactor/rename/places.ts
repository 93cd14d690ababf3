import { isRefusal, LineMap, type WorkingCopy } from "@rie/model";
import { traits } from "../../language.ts";

export function placeOf(copy: WorkingCopy, { file, start }: { readonly file: string; readonly start: number }): string {
  const opened = copy.open(file);
  return isRefusal(opened) ? file : `${file}:${new LineMap(copy.text(opened) ?? "", traits).lineAt(start)}`;
}
