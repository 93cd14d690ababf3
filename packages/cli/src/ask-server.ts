// A bundle of its own, which the command loads before the program. Loading that takes longer than a server's answer.
import fs from "node:fs";
import path from "node:path";
import { addressOf, askHost } from "@rie/engine/internal/sharing";
import { wantsColour } from "./colour.ts";

export interface Printed {
  readonly output: string;
  readonly exitCode: number;
}

export interface Asked {
  readonly args: readonly string[];
  readonly cwd: string;
  readonly coloured: boolean;
}

/** Whether a running server has answered the command line. After any failure, the program tries, and names the cause. */
export async function askServer(args: readonly string[]): Promise<boolean> {
  const printed = await ask(args).catch(() => undefined);
  if (!printed) return false;
  if (printed.exitCode === 2) console.error(printed.output);
  else console.log(printed.output);
  process.exitCode = printed.exitCode;
  return true;
}

async function ask(args: readonly string[]): Promise<Printed | undefined> {
  const cwd = process.cwd();
  const named = args.includes("--root") ? args[args.indexOf("--root") + 1] : undefined;
  for (let folder = fs.realpathSync.native(named ?? cwd); ; folder = path.dirname(folder)) {
    const address = addressOf(folder, {});
    if (address && fs.existsSync(address)) {
      const asked: Asked = { args, cwd, coloured: wantsColour() };
      return askHost<Printed>(address, asked);
    }
    if (!address || folder === path.dirname(folder)) return undefined;
  }
}
