import { openRepository, type Repository, type RepositoryOptions } from "@rie/engine";

export async function withRepository<T>(
  root: string,
  work: (repository: Repository) => Promise<T>,
  options?: RepositoryOptions,
): Promise<T> {
  const repository = await openRepository(root, options);
  try {
    return await work(repository);
  } finally {
    await repository.close();
  }
}
