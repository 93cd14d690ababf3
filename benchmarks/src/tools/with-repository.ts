import { openRepository, type Repository } from "@rie/engine";

export async function withRepository<T>(root: string, work: (repository: Repository) => Promise<T>): Promise<T> {
  const repository = await openRepository(root);
  try {
    return await work(repository);
  } finally {
    await repository.close();
  }
}
