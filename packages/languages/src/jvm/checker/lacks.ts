import { baseNameOf, memoize, wordPattern } from "@rie/model";
import type { Diagnosis, Finding, View } from "../../checkers/checker.ts";

/** The errors that a missing library, or a member that a processor would write, can cause. */
const absence =
  /^(?:cant\.(?:resolve|access|apply\.symbol|apply\.diamond)|doesnt\.exist|static\.imp|import\.static|method\.does\.not\.override|does\.not\.override\.abstract|var\.(?:not|might\.not\.have\.been)\.initialized|except\.never|unreported\.exception|ref\.ambiguous|invalid\.mref|report\.access|not\.def\.public)/;

export function packageIn(text: string): string {
  return /^[ \t]*package\s+([\p{L}\d_$.]+)\s*;/mu.exec(text.replace(/\/\*.*?\*\//gs, ""))?.[1] ?? "";
}

/**
 * javac has only the libraries that RIE found, no Kotlin, and no annotation processor. Where it lacks something, it
 * cannot tell a missing name from a wrong one, so those errors are left out.
 */
export function withoutLacks(view: View, findings: readonly Finding[]): Pick<Diagnosis, "findings" | "partial"> {
  if (!findings.some(({ code }) => absence.test(`${code}`))) return { findings };
  const textOf = memoize(view.textOf);
  const files = [...view.files.keys()];
  const own = new Set(files.map((file) => packageIn(textOf(file))));
  const lacks = new Map<string, string>();
  for (const file of files) if (/^import\s+lombok\b|@lombok\./m.test(textOf(file))) lacks.set(file, "Lombok");
  const isKotlin = memoize((name) => {
    const declared = new RegExp(`\\b(?:class|interface|object)\\s+${name}\\b|JvmName\\("${name}"`);
    return view.foreign.some((file) => `${classOf(file)}Kt` === name || declared.test(textOf(file)));
  });
  for (const { file, code, message } of findings) {
    const library = code === "doesnt.exist" ? /^package (\S+)/.exec(message)?.[1] : undefined;
    // Before a dot, javac takes an unknown class for a package.
    if (library && !own.has(library) && (/^[a-z]/.test(library) || isKotlin(library))) lacks.set(file, library);
    if (code === "cant.access") lacks.set(file, /^cannot access ([^\s;]+)/.exec(message)?.[1] ?? "a class");
    if (isKotlin(missingClassIn(message) ?? "<none>")) lacks.set(file, "Kotlin's classes");
  }
  // A class lacks what its bases do. Those need not be among the files that were checked.
  const lacked = [...new Set(lacks.values())];
  for (const file of files) {
    const library = lacked.find((name) => textOf(file).includes(`import ${name}.`));
    if (library && !lacks.has(file)) lacks.set(file, library);
  }
  for (const [base, lack] of lacks) {
    const extending = new RegExp(`\\b(?:extends|implements)\\b[^{;]*${wordPattern([classOf(base)])}`);
    for (const file of files) if (!lacks.has(file) && extending.test(textOf(file))) lacks.set(file, lack);
  }
  const partial = new Map<string, string>();
  const kept = findings.flatMap((finding): Finding | [] => {
    const { file, code, message } = finding;
    if (!absence.test(`${code}`)) return finding;
    const words = new Set(message.split(/[^\p{L}\d_$]+/u));
    // javac gives the whole name of each exception that it has found.
    const thrown = /^(?:unreported )?exception ([\w$]+)[; ]/.exec(message)?.[1];
    const unknownThrown = thrown && !files.some((other) => classOf(other) === thrown) ? thrown : undefined;
    const lack = lacks.get(file) ?? unknownThrown ?? [...lacks].find(([other]) => words.has(classOf(other)))?.[1];
    if (lack === undefined) return { ...finding, absent: missingClassIn(message) };
    partial.set(file, lack);
    return [];
  });
  return { findings: kept, partial };
}

function missingClassIn(message: string): string | undefined {
  return /\bsymbol: (?:class|variable) ([A-Z]\w*)/.exec(message)?.[1];
}

function classOf(file: string): string {
  return baseNameOf(file).replace(/\.\w+$/, "");
}
