import fs from "node:fs";
import path from "node:path";
import ts from "@typescript/typescript6";

/** What TypeScript 6 finds in a release's declaration files, as `specifier name`. Subpaths with a `*` are left out. */
export function declaredExports(home: string, library: string): Set<string> {
  const { exports } = JSON.parse(fs.readFileSync(path.join(home, "node_modules", library, "package.json"), "utf8"));
  const subpaths = Object.keys(typeof exports === "object" ? exports : {}).filter((key) => /^\.[^*]*$/.test(key));
  const options = { module: ts.ModuleKind.Preserve, noLib: true, types: [] };
  const entries = (subpaths.length > 0 ? subpaths : ["."]).flatMap((subpath) => {
    const specifier = library + subpath.slice(1);
    // An older release has types only for compilers that ignore `exports`.
    const file = [options, { ...options, moduleResolution: ts.ModuleResolutionKind.Node10 }]
      .map((given) => ts.resolveModuleName(specifier, path.join(home, "user.ts"), given, ts.sys).resolvedModule)
      .find((found) => found?.extension.startsWith(".d."));
    return file ? { specifier, file: file.resolvedFileName } : [];
  });
  if (entries.length === 0) throw new Error(`No declaration file was found for ${library} in ${home}.`);
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    options,
  );
  const checker = program.getTypeChecker();
  return new Set(
    entries.flatMap(({ specifier, file }) => {
      const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile);
      return module ? checker.getExportsOfModule(module).map(({ name }) => `${specifier} ${name}`) : [];
    }),
  );
}
