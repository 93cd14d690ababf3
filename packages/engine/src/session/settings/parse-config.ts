import { parseJson } from "@rie/files";
import { nearSpellings } from "@rie/indexer";
import * as z from "zod";
import { boundary, type Config, configFile, configSchema } from "./config.ts";

const otherToolsKeys = [
  ["exclude", "ignore"],
  ["ignorePatterns", "ignore"],
  ["gc", "retention"],
] as const;

/** A bad key is dropped with a warning, and the rest applies. */
export function parseConfig(text: string | undefined): { config: Config; warnings: string[] } {
  const { value, problem } = parseJson(text ?? "");
  const warnings = problem ? [`${configFile}:${problem}. What could be read of it applies; fix the file.`] : [];
  const config = configSchema.parse(validKeys(configSchema, value, "", warnings));
  return { config: { ...config, ignore: config.ignore.flatMap(spellingsOf) }, warnings };
}

/** As typed, `./dist` would match nothing, and an accent only a file name that composes it the same way. */
function spellingsOf(glob: string): string[] {
  const rooted = glob.replace(/^(!?)\.\//, "$1/");
  return [...new Set([rooted, rooted.normalize("NFC"), rooted.normalize("NFD")])];
}

function validKeys(schema: z.ZodObject, json: object, prefix: string, warnings: string[]): object {
  const valid: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(json)) {
    const field: z.ZodType | undefined = Object.hasOwn(schema.shape, key) ? schema.shape[key] : undefined;
    const section = field instanceof z.ZodPrefault ? (field.unwrap() as z.ZodObject) : undefined;
    const issue = field?.safeParse(value).error?.issues[0];
    if (section && typeof value === "object" && value !== null && !Array.isArray(value)) {
      valid[key] = validKeys(section, value, `${prefix}${key}.`, warnings);
    } else if (key === "boundaries" && field && Array.isArray(value)) {
      // One bad rule must not switch the others off.
      valid[key] = value.filter((rule, position) => {
        const fault = boundary.safeParse(rule).error?.issues[0];
        if (fault)
          warnings.push(`${configFile}: "${[key, position, ...fault.path].join(".")}" is skipped. ${fault.message}.`);
        return !fault;
      });
    } else if (field && !issue) valid[key] = value;
    else
      warnings.push(
        `${configFile}: "${prefix}${key}" is skipped. ${issue ? `${issue.message}.` : suggestion(key, schema, prefix)}`,
      );
  }
  return valid;
}

function suggestion(key: string, schema: z.ZodObject, prefix: string): string {
  const keys = Object.keys(schema.shape);
  const [near] = nearSpellings(key, keys);
  const elsewhere = new Map([...otherToolsKeys, ...pathsOfKeys(configSchema, "")]);
  const meant = near ? prefix + near : elsewhere.get(nearSpellings(key, elsewhere.keys())[0] ?? "");
  return meant ? `Did you mean "${meant}"?` : `The keys here are ${keys.join(", ")}.`;
}

function pathsOfKeys(schema: z.ZodObject, prefix: string): [key: string, path: string][] {
  return Object.entries(schema.shape).flatMap(([key, field]) => [
    [key, prefix + key],
    ...(field instanceof z.ZodPrefault ? pathsOfKeys(field.unwrap() as z.ZodObject, `${prefix}${key}.`) : []),
  ]) as [string, string][];
}
