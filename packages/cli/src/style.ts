import { operations, type Style } from "@rie/engine";
import { wantsColour } from "./colour.ts";

export function terminalStyle(coloured = wantsColour()): Style {
  const paint =
    (code: number) =>
    (text: string): string =>
      coloured ? `\u001b[${code}m${text}\u001b[0m` : text;
  return {
    strong: paint(36),
    faint: paint(2),
    warning: paint(33),
    option: optionText,
    operation: (name) => `rie ${operations.find((operation) => operation.name === name)?.command ?? kebab(name)}`,
  };
}

export function optionText(name: string, value: unknown): string {
  if (typeof value === "boolean") return `--${value ? "" : "no-"}${kebab(name)}`;
  const isList = Array.isArray(value) && value.every((item) => typeof item === "string");
  const word = typeof value === "object" ? JSON.stringify(value) : value;
  const words: unknown[] = isList ? value : [word];
  return `--${kebab(name)} ${words.map(shellWord).join(" ")}`;
}

export function shellWord(value: unknown): string {
  return /^[\w./:@#-]+$/.test(String(value)) ? String(value) : `'${String(value).replaceAll("'", "'\\''")}'`;
}

export function kebab(name: string): string {
  return name.replaceAll("_", "-");
}
