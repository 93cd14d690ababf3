import { asObject, type Json } from "@rie/files";
import { indexingOptions } from "./option-names.ts";

const optionNames = [...indexingOptions, ..."baseUrl rootDir outDir declarationDir allowJs types typeRoots".split(" ")];
const topLevelNames = ["compilerOptions", "extends", "files", "include", "exclude", "references"];

const lists = /^(?:files|include|exclude|references|lib|types|typeRoots|rootDirs|moduleSuffixes|customConditions)$/;
const switches = /^(?:verbatim|isolated|preserve|experimental|emit|strict|allow|resolve)/;
const choices: Readonly<Record<string, readonly string[]>> = {
  moduleResolution: ["bundler", "nodenext", "node16", "node10", "node", "classic"],
  jsx: ["preserve", "react", "react-jsx", "react-jsxdev", "react-native"],
};

/** The settings that bear on RIE's answers and that the compiler would ignore, each in words with its remedy. */
export function configFaults(config: Json): string[] {
  const misplaced = optionNames.filter((name) => name in config);
  return [
    ...faultsIn(config, topLevelNames),
    ...misplaced.map((name) => `the compiler ignores "${name}". Move it into "compilerOptions".`),
    ...faultsIn(asObject(config.compilerOptions), optionNames),
  ];
}

function faultsIn(json: Json, names: readonly string[]): string[] {
  return Object.entries(json).flatMap(([key, value]) => {
    const name = names.find((candidate) => candidate.toLowerCase() === key.toLowerCase());
    const remedy = name === key ? wantedValue(key, value) : name && `"${name}"`;
    return remedy ? [`the compiler ignores "${key}". Write ${remedy}.`] : [];
  });
}

function wantedValue(key: string, value: unknown): string | undefined {
  if (value === null) return undefined;
  if (lists.test(key)) return Array.isArray(value) ? undefined : "a list";
  if (key === "paths") return Object.values(asObject(value)).every(Array.isArray) ? undefined : "a list for each alias";
  if (switches.test(key)) return typeof value === "boolean" ? undefined : "true or false";
  const known = choices[key];
  return !known || known.includes(String(value).toLowerCase()) ? undefined : `one of ${known.join(", ")}`;
}
