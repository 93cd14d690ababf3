import os from "node:os";
import path from "node:path";

export function cacheHome(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === "darwin" ? "Library/Caches" : ".cache";
  return XDG_CACHE_HOME || LOCALAPPDATA || path.join(os.homedir(), usual);
}
