import fs from "node:fs";
import path from "node:path";
import type { ClientName } from "./client-names.ts";
import { clients, clientsOfUser } from "./clients.ts";
import type { Change } from "./plan.ts";
import type { Project } from "./project.ts";
import type { SetupOptions } from "./run.ts";

/** What is left for the user to know or to do after `rie init`. */
export function adviceFor(
  { root, installation, checkout }: Project,
  options: SetupOptions,
  names: readonly ClientName[],
  changes: readonly Change[],
): string[] {
  const changed = changes.filter(({ before, after }) => before !== after);
  // Such a config holds for every project, so the server's name tells which one it answers for.
  const entry = `${JSON.stringify(`rie-${path.basename(root).replace(/[^\w-]+/g, "-")}`)}: ${JSON.stringify(installation.anywhere)}`;
  const pastes = names
    .map((name) => clients[name].paste)
    .flatMap((paste) =>
      paste
        ? [`${paste[0]} reads no servers from a project. Paste this into "mcpServers" in ${paste[1]}:`, `  ${entry}`]
        : [],
    );
  if (changed.length === 0) return pastes;
  const newClients = names.filter((name) => changed.some(({ part }) => clients[name].configs.includes(part.file)));
  const leftOut = options.client ? [] : clientsOfUser().filter((name) => !names.includes(name));
  const advice = [
    installation.isPassing &&
      "This copy of RIE lies in a cache that may be cleared. Install RIE in the project or globally, and run this again.",
    !installation.isPassing &&
      !installation.isInProject &&
      names.some((name) => clients[name].configs.length > 0) &&
      "The command holds paths of this machine. To commit it, install RIE in the project and run this again.",
    newClients.some((name) => clients[name].start === "below") &&
      !installation.startsBelow &&
      "Start the agent in the root, since the command's paths lead from there.",
    changed.some(({ part, before }) => part.file === ".mcp.json" && before === undefined) &&
      fs.existsSync(path.join(root, ".github/mcp.json")) &&
      "Copilot CLI reads .mcp.json in place of .github/mcp.json, so move that file's servers there.",
    options.agentHooks && !checkout && "rie check compares with the last commit, so its hook needs a git repository.",
    ...changed.filter(isSwitchedOff).map(({ part }) => `${part.file} is not executable, so git does not run it.`),
    leftOut.length > 0 && `This machine has more agents. To add them: rie init --client ${leftOut.join(" ")}`,
    ...newClients.map((name) => !options.dryRun && `${clients[name].title}: ${clients[name].trust}.`),
    ...pastes,
  ];
  return advice.filter((line) => typeof line === "string");
}

function isSwitchedOff({ part, place, before }: Change): boolean {
  if (!part.executable || before === undefined || process.platform === "win32") return false;
  return (fs.statSync(place).mode & 0o111) === 0;
}
