import fs from "node:fs";
import path from "node:path";
import type { Repository } from "@rie/engine";
import { shellWithTools } from "../projects/shell.ts";
import { differenceList, without } from "../report/differences.ts";
import { table } from "../report/table.ts";
import { exactly } from "../report/target.ts";
import { withRepository } from "../tools/with-repository.ts";
import { installUnusedPeers, kinds, type Listed, type UnusedPeers } from "../unused/peers.ts";
import { type Findings, joined, type Run, type Suite } from "./suite.ts";

export const unused: Suite = { title: "Unused code", corpora: [], measure };

async function measure({ codeBase: folders = [], dir }: Run): Promise<Findings> {
  if (folders.length === 0) return { blocks: ["Not measured: `--code-base` names no folder."], targets: [] };
  const peers = installUnusedPeers(path.join(dir, "unused-peers"), shellWithTools(path.join(dir, "tools")));
  const parts: Findings[] = [];
  // `npm run` starts in RIE's checkout, and says where it was called.
  for (const root of folders.map((folder) => fs.realpathSync(path.resolve(process.env.INIT_CWD ?? "", folder))))
    parts.push(await withRepository(root, (repository) => measureOne(repository, peers)));
  return joined(parts);
}

async function measureOne(repository: Repository, peers: UnusedPeers): Promise<Findings> {
  const { root } = repository;
  const found = await repository.call("find_unused", { limit: 0 });
  const { files = [], symbols = [], members = [], used_only_locally: local = [] } = found;
  const ours: Listed = {
    files,
    // The peers count an export that only its own file uses as unused.
    exports: [...symbols, ...local].map(({ symbol }) => symbol),
    members: members.map(({ symbol }) => symbol),
    dependencies: (found.dependencies ?? []).map(({ manifest, name }) => `${manifest}#${name}`),
    unlisted: [...new Set(found.unlisted?.map(({ name }) => name))],
  };
  const edits = [
    ...files.map((file) => ({ op: "delete_file", file }) as const),
    ...[...symbols, ...members].map(({ symbol }) => ({ op: "delete", symbol }) as const),
  ];
  const verdict = edits.length > 0 ? await repository.call("edit", { edits, dry_run: true }) : undefined;
  const passes = verdict === undefined || verdict.status === "valid";
  const name = path.basename(root);
  const [knip, fallow] = fs.existsSync(path.join(root, "package.json")) ? [peers.knip(root), peers.fallow(root)] : [];
  return {
    blocks: [
      `### ${name}`,
      ...compared(ours, knip, fallow),
      ...(passes ? [] : [`The deletion gives \`${JSON.stringify(verdict).slice(0, 2000)}\`.`]),
    ],
    targets: [exactly(`${name}: deleting all ${edits.length} passes`, passes ? "yes" : "no", "yes")],
  };
}

/** No tool is the truth, so each difference is listed for a reader to judge. */
function compared(ours: Listed, knip: Listed | undefined, fallow: Listed | undefined): string[] {
  const rows = kinds.map((kind) => {
    const [own, first, second] = [ours[kind], knip?.[kind] ?? [], fallow?.[kind] ?? []];
    const both = first.filter((item) => second.includes(item));
    const either = [...new Set([...first, ...second])];
    const finders = (item: string): string => {
      if (both.includes(item)) return "both";
      return first.includes(item) ? "knip" : "fallow";
    };
    return {
      cells: [kind, own.length, first.length, second.length, both.length, both.length - without(both, own).length],
      lists: [
        ...differenceList(`Only RIE's ${kind}`, without(own, either), 100),
        ...differenceList(
          `Only the peers' ${kind}`,
          without(either, own).map((item) => `${item} (${finders(item)})`),
          100,
        ),
      ],
    };
  });
  return [
    table(
      ["Listed", "RIE", "knip", "fallow", "Both peers", "All three"],
      rows.map(({ cells }) => cells),
    ),
    ...rows.flatMap(({ lists }) => lists),
  ];
}
