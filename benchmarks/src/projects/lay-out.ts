import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { type Application, applicationsDir } from "./application.ts";
import { mustRun, pinnedDay, type Shell } from "./shell.ts";

const commit = "git -c user.name=bench -c user.email=bench@example.invalid -c commit.gpgSign=false commit -qn";
export const commitAll: string = `git init -qb main && git add -A && ${commit} -m Start`;

/** The root of an installed application with one commit. It is made anew when its recipe or its files have changed. */
export function layOutApplication(directory: string, application: Application, shell: Shell): string {
  const { name, generate = `mkdir ${name}`, install, sync } = application;
  const root = path.join(directory, name);
  const stamp = path.join(root, ".git/recipe");
  const wanted = fingerprint(application);
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === wanted) return root;

  console.error(`Laying out ${name} in ${root}`);
  fs.rmSync(root, { recursive: true, force: true });
  fs.mkdirSync(directory, { recursive: true });
  mustRun(shell, generate, directory);
  for (const file of ownFiles(name)) fs.cpSync(path.join(applicationsDir, name, file), path.join(root, file));
  for (const command of [...install, sync ?? [], commitAll].flat()) mustRun(shell, command, root);
  fs.writeFileSync(stamp, wanted);
  return root;
}

function fingerprint({ name, generate, install }: Application): string {
  const files = ownFiles(name).map((file) => [file, fs.readFileSync(path.join(applicationsDir, name, file), "utf8")]);
  return createHash("sha256")
    .update(JSON.stringify([pinnedDay, generate, install, files]))
    .digest("hex");
}

function ownFiles(name: string): string[] {
  const home = path.join(applicationsDir, name);
  const entries = fs.existsSync(home) ? fs.readdirSync(home, { recursive: true, encoding: "utf8" }) : [];
  return entries.filter((entry) => fs.statSync(path.join(home, entry)).isFile()).sort();
}
