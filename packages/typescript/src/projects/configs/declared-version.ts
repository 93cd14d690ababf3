import { absolute, asString, readJson, type ScanContext, upwards } from "@rie/files";
import { dependenciesOf } from "../packages/packages.ts";

/** The TypeScript that a directory has installed, or else declares, as 504 for 5.4. */
export function declaredVersion(context: ScanContext, directory: string): number | undefined {
  const chain = upwards(directory);
  for (const above of chain) {
    const range = asString(dependenciesOf(readJson(context, absolute(above, "package.json")) ?? {}).typescript);
    if (range === undefined) continue;
    const version =
      installedVersion(context, chain) ?? (range.startsWith("catalog:") ? catalogRange(context, chain) : range);
    return numberOf(version) ?? (/^(?:latest|next|\*)$/.test(range) ? 700 : undefined);
  }
  return numberOf(installedVersion(context, chain));
}

function numberOf(version = ""): number | undefined {
  const [, major, minor = "0"] = /(\d+)(?:\.(\d+))?/.exec(version.replace(/^npm:@?[^@]*/, "")) ?? [];
  return major ? Number(major) * 100 + Number(minor) : undefined;
}

function installedVersion(context: ScanContext, chain: readonly string[]): string | undefined {
  const manifests = chain.map((place) => readJson(context, absolute(place, "node_modules/typescript/package.json")));
  return asString(manifests.find(Boolean)?.version);
}

function catalogRange({ disk }: ScanContext, chain: readonly string[]): string | undefined {
  const texts = chain.map((place) => disk.text(absolute(place, "pnpm-workspace.yaml")) ?? "");
  return texts.map((text) => /^\s+["']?typescript["']?:(.*)$/m.exec(text)?.[1]).find(Boolean);
}
