import { spawnSync } from "node:child_process";
import path from "node:path";
import type { Shell } from "../projects/shell.ts";
import { install } from "../tools/peers.ts";

export const kinds = ["files", "exports", "members", "dependencies", "unlisted"] as const;

/** A file by its path, a symbol as `path#Name`, a dependency as `manifest#name`, and an unlisted one by its name. */
export type Listed = Readonly<Record<(typeof kinds)[number], readonly string[]>>;

export interface UnusedPeers {
  readonly knip: (root: string) => Listed;
  readonly fallow: (root: string) => Listed;
}

export const fallowPackage = `@fallow-cli/${process.platform}-${process.arch}${process.platform === "linux" ? "-gnu" : ""}`;
export const quiet = { DO_NOT_TRACK: "1", FALLOW_TELEMETRY_DISABLED: "1", FALLOW_UPDATE_CHECK: "off" };

export function installUnusedPeers(directory: string, shell: Shell): UnusedPeers {
  const { modules } = install(directory, { knip: "6.56.0", [fallowPackage]: "3.54.0" });
  return {
    // It runs the code base's configs, which may need a newer Node.
    knip(root) {
      const { output } = shell(`node "${modules}/knip/bin/knip.js" --no-progress --reporter json`, root);
      const report = /^\{"issues".*/m.exec(output)?.[0];
      if (!report) throw new Error(`knip gave no report in ${root}:\n${output}`);
      return fromKnip(JSON.parse(report).issues);
    },
    fallow(root) {
      const { stdout, stderr } = spawnSync(
        path.join(modules, fallowPackage, "fallow"),
        ["dead-code", "--no-cache", "--format", "json"],
        { cwd: root, env: { ...process.env, ...quiet }, encoding: "utf8", maxBuffer: 1e9 },
      );
      if (!stdout?.includes("unused_files")) throw new Error(`fallow gave no report in ${root}:\n${stderr}`);
      return fromFallow(JSON.parse(stdout));
    },
  };
}

type KnipIssues = { file: string } & Record<string, { name: string; namespace?: string }[]>;

function fromKnip(issues: readonly KnipIssues[]): Listed {
  const all = (...types: string[]): { file: string; name: string; namespace?: string }[] =>
    issues.flatMap((one) => types.flatMap((type) => one[type] ?? []).map((issue) => ({ ...issue, file: one.file })));
  return {
    files: all("files").map(({ file }) => file),
    exports: all("exports", "types").map(({ file, name }) => `${file}#${name}`),
    members: all("enumMembers").map(({ file, name, namespace }) => `${file}#${namespace}.${name}`),
    dependencies: all("dependencies", "devDependencies").map(({ file, name }) => `${file}#${name}`),
    unlisted: [...new Set(all("unlisted").map(({ name }) => name))],
  };
}

type FallowIssue = Record<"path" | "export_name" | "parent_name" | "member_name" | "package_name", string>;

function fromFallow(report: Readonly<Record<string, FallowIssue[]>>): Listed {
  const all = (...types: string[]): FallowIssue[] => types.flatMap((type) => report[type] ?? []);
  return {
    files: all("unused_files").map((one) => one.path),
    exports: all("unused_exports", "unused_types").map((one) => `${one.path}#${one.export_name}`),
    members: all("unused_class_members", "unused_enum_members").map(
      (one) => `${one.path}#${one.parent_name}.${one.member_name}`,
    ),
    dependencies: all("unused_dependencies", "unused_dev_dependencies").map((one) => `${one.path}#${one.package_name}`),
    unlisted: all("unlisted_dependencies").map((one) => one.package_name),
  };
}
