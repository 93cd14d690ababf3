import ts from "@typescript/typescript6";
import type { Project } from "../projects/project.ts";
import { compareText, relativeTo } from "../repository/paths.ts";

const enums: Record<string, object> = {
  target: ts.ScriptTarget,
  module: ts.ModuleKind,
  moduleResolution: { Node10: ts.ModuleResolutionKind.Node10, ...(ts.ModuleResolutionKind as object) },
  moduleDetection: ts.ModuleDetectionKind,
  jsx: {
    "react-jsx": ts.JsxEmit.ReactJSX,
    "react-jsxdev": ts.JsxEmit.ReactJSXDev,
    "react-native": ts.JsxEmit.ReactNative,
    ...(ts.JsxEmit as object),
  },
};

/** Each project's switches, modes and aliases, as a tsconfig spells them. Folders are left out: they are this machine's. */
export function compilerFlags(projects: Iterable<Project>, root: string): Record<string, Record<string, unknown>> {
  const entries = [...new Set(projects)].map(({ config, options }) => {
    const flags = Object.entries(options).flatMap(([name, value]): [string, unknown][] => {
      const spelling = Object.entries(enums[name] ?? {}).find(([, known]) => known === value)?.[0];
      if (spelling !== undefined) return [[name, spelling.toLowerCase()]];
      return typeof value === "boolean" || name === "paths" ? [[name, value]] : [];
    });
    return [config === undefined ? "(no tsconfig)" : relativeTo(root, config), Object.fromEntries(flags)] as const;
  });
  return Object.fromEntries(entries.sort(([a], [b]) => compareText(a, b)));
}
