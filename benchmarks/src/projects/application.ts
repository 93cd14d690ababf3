import fs from "node:fs";
import path from "node:path";
import { z } from "zod";

/** `NAME.json` is an application's recipe, and the files in `NAME/` are laid over what its generator makes. */
export const applicationsDir: string = path.join(
  import.meta.dirname.replace(/[\\/](?:dist|src[\\/]projects)$/, ""),
  "applications",
);

/** Every command is a line for the shell. */
const recipe = z.strictObject({
  /** Makes the folder NAME in the current one. */
  generate: z.string().optional(),
  install: z.array(z.string()),
  /** Writes the generated files that the type check reads, which follow the names of the sources. */
  sync: z.string().optional(),
  types: z.string().optional(),
  build: z.string().optional(),
  tests: z.string(),
  /** The folders whose files are edited. */
  sources: z.array(z.string()).min(1),
});

export type Application = z.infer<typeof recipe> & { readonly name: string };

export function applicationNames(): string[] {
  const recipes = fs.readdirSync(applicationsDir).filter((file) => file.endsWith(".json"));
  return recipes.map((file) => path.basename(file, ".json")).sort();
}

export function readApplication(name: string): Application {
  const file = path.join(applicationsDir, `${name}.json`);
  const { data, error } = recipe.safeParse(JSON.parse(fs.readFileSync(file, "utf8")));
  if (error) throw new Error(`${file} is no recipe:\n${z.prettifyError(error)}`);
  return { name, ...data };
}
