import type { OperationName, Repository, RepositoryOptions } from "@rie/engine";
import { isFailure, openForCommand } from "@rie/engine/internal";
import type { Command } from "commander";
import { locate } from "./locate.ts";
import { type OutputOptions, print } from "./print.ts";
import { ProgressBar } from "./progress-bar.ts";
import { terminalStyle } from "./style.ts";
import { tuneOptimiser } from "./tune-optimiser.ts";

type Result = { readonly notes: readonly string[] };

/** Opens the repository for one piece of work, with a progress bar at a terminal. */
export async function withRepository<T>(
  command: Command,
  work: (repository: Repository) => Promise<T>,
  place = locate(command),
): Promise<T> {
  const bar = new ProgressBar(!command.optsWithGlobals<OutputOptions>().quiet);
  const onProgress: RepositoryOptions["onProgress"] = ({ phase, done, total }) => {
    tuneOptimiser(total);
    bar.show(phase === "waiting" ? "Waiting for another RIE process" : `Indexing ${phase}`, done, total);
  };
  const repository = await openForCommand(place.root, { ...place, onProgress });
  try {
    return await work(repository);
  } finally {
    bar.clear();
    await repository.close();
  }
}

/** Runs an operation and prints its result. */
export async function answer(command: Command, name: string, input: unknown): Promise<Result> {
  const { result, text } = await withRepository(command, async (repository) =>
    command.optsWithGlobals<OutputOptions>().json
      ? { result: await repository.call(name as OperationName, input as never), text: "" }
      : repository.answer(name as OperationName, input as never, { style: terminalStyle() }),
  );
  print(command, result, () => text);
  if (isFailure(name, result)) process.exitCode = 1;
  return result;
}
