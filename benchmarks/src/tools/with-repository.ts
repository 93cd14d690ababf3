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

/** With a complete index. Embeddings that are asked for and cannot be made are an error, and no quiet baseline. */
export function withIndexed<T>(
  root: string,
  options: RepositoryOptions,
  work: (repository: Repository) => Promise<T>,
): Promise<T> {
  const indexed = async (repository: Repository): Promise<T> => {
    const { notes } = await repository.call("update_index");
    const lack = notes.find((note) => /^(?:Only keywords|Embeddings cover)/.test(note));
    if (lack) throw new Error(lack);
    return work(repository);
  };
  return withRepository(root, indexed, options);
}
