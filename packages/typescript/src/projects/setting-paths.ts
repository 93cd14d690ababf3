import { asObject, asString, parseJson } from "@rie/files";
import { visit } from "jsonc-parser";

/** A path in a package.json or a tsconfig. */
export interface SettingPath {
  /** Inside the quotes. */
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Where it starts, from the file's folder. */
  readonly base: string;
  /** Whether it is resolved like a module, so that it may lack an ending or name a folder for its index. */
  readonly isModule: boolean;
}

const manifestFields = /^(?:main|module|types|typings|browser|source|bin|exports|imports)$/;
const configFields = /^(?:files|(?:in|ex)clude|references|extends)$/;
const folderOptions = /^(?:baseUrl|rootDirs?|typeRoots|outDir|declarationDir)$/;

export function settingPathsIn(text: string, isManifest: boolean): SettingPath[] {
  const baseUrl = asString(asObject(parseJson(text).value.compilerOptions).baseUrl) ?? ".";
  const found: SettingPath[] = [];
  visit(text, {
    onLiteralValue(value: unknown, offset, length, _line, _column, pathOf) {
      const [field, option] = pathOf();
      const isAlias = field === "compilerOptions" && option === "paths";
      const isPath = isManifest
        ? manifestFields.test(String(field))
        : isAlias ||
          configFields.test(String(field)) ||
          (field === "compilerOptions" && folderOptions.test(String(option)));
      if (!isPath || typeof value !== "string" || /^(?:\/|\$\{)/.test(value)) return;
      if ((field === "imports" || field === "extends") && !value.startsWith(".")) return;
      const place = { start: offset + 1, end: offset + length - 1 };
      found.push({ ...place, text: value, base: isAlias ? baseUrl : ".", isModule: isManifest || isAlias });
    },
  });
  return found;
}
