import { backendOf, backends, type Index } from "@rie/indexer";
import type { Libraries } from "@rie/model";

/** Those of all backends, or of one file's. */
export async function withLibraries<T>(
  index: Index,
  file: string | undefined,
  work: (all: readonly Libraries[]) => Promise<T>,
): Promise<T> {
  const asked = backends.filter((backend) => file === undefined || backend === backendOf(file));
  const all = (await Promise.all(asked.map((backend) => backend.libraries(index.held)))).flat();
  try {
    return await work(all);
  } finally {
    await Promise.all(all.map((libraries) => libraries.close?.()));
  }
}
