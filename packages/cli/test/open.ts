import { openRepository, type Repository, type RepositoryOptions } from "@rie/engine";
import { onTestFinished } from "vitest";

/** Opens a repository until the test ends. */
export async function open(root: string, options?: RepositoryOptions): Promise<Repository> {
  const repository = await openRepository(root, options);
  onTestFinished(() => repository.close());
  return repository;
}
