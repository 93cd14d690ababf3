import type { Documented, LibraryName, Meaning } from "@rie/model";
import type { TreeSitterIndex } from "../../backend.ts";
import type { Value } from "../../resolve/value.ts";
import { librariesOf } from "./libraries.ts";
import { headingsOf } from "./library-names.ts";
import { type Binding, readModule } from "./read-module.ts";

/** The docstring and the overloads of what a name in `file` means. For a library's, also its heading and its place. */
export async function documentationOf(
  index: TreeSitterIndex,
  file: string,
  value: Value,
  line: number | undefined,
): Promise<Partial<Meaning>> {
  if (value.kind === "declared") {
    const { name, unit } = value.declaration;
    const { bindings } = await readModule(
      { name: "", file: unit.file, folders: [] },
      undefined,
      index.store.files.text(unit.file),
    );
    const headings = headingsAt(bindings, name, line);
    return headings.length > 1 ? { overloads: headings } : { doc: headings[0]?.doc };
  }
  if (value.kind !== "external" || value.instance || !value.name.includes(".")) return {};
  const [top = "", ...path] = value.name.split(".");
  const [library] = await librariesOf(index).find(top, file);
  let found: LibraryName | undefined = await library?.exports.member(path.shift() ?? "");
  for (const name of path) found = await found?.member(name);
  if (!found) return {};
  const { kind, signatures, ...place } = await found.declaration();
  const [first] = signatures;
  return {
    type: first?.signature ?? "",
    isChecked: true,
    declarations: [{ file: place.file, line: place.line, symbols: [] }],
    ...(kind !== "class" && signatures.length > 1 ? { overloads: signatures } : { doc: first?.doc }),
  };
}

function headingsAt(scope: readonly Binding[], name: string, line: number | undefined): Documented[] {
  const found = scope.find((one) => one.name === name && one.lines[0] === line);
  return found ? headingsOf(found, scope) : scope.flatMap(({ members = [] }) => headingsAt(members, name, line));
}
