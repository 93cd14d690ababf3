import path from "node:path";
import { languageOf, languages, realPath, rootInWorktree } from "@rie/engine/internal";
import { decodeText, pathBelow, readText, upwards } from "@rie/files";
import { isMarkupFile, toSlashes } from "@rie/model";

/** What a client says of the tool call that it has just made. */
interface HookEvent {
  readonly tool?: string | undefined;
  /** The client's folder, which follows it into a worktree while the project's folder in the hook's command stays. */
  readonly cwd?: string | undefined;
  readonly file?: string | undefined;
}

/** A client writes the event at once and closes the pipe. Another caller may leave it open. */
const longestWaitMs = 1000;

/** VS Code ignores the hook's matcher, and runs it after every tool. Only a matcher widened by hand brings `Bash`. */
const editingTool = /edit|write|create|replace|insert|patch|delete|rename|move|^Bash$/i;

/** The root that a client's edit bears on, by the event on stdin. Nothing, when no check could tell of it. */
export async function rootToCheck(root: string): Promise<string | undefined> {
  const { tool, cwd = ".", file } = await readEvent();
  if (tool !== undefined && !editingTool.test(tool)) return undefined;
  if (file === undefined) {
    const twin = rootInWorktree(root, path.resolve(cwd));
    return twin && !twin.isMainCheckout ? twin.root : root;
  }
  const edited = realPath(path.resolve(cwd, file));
  if (languageOf(file) === undefined && !isSetting(file) && !mayBeTemplate(edited)) return undefined;
  const around = rootInWorktree(root, path.dirname(edited))?.root ?? realPath(root);
  return pathBelow(around, edited) === undefined ? undefined : around;
}

async function readEvent(): Promise<HookEvent> {
  if (process.stdin.isTTY) return {};
  const chunks: Buffer[] = [];
  await new Promise((resolve) => {
    setTimeout(resolve, longestWaitMs).unref();
    process.stdin.on("data", (chunk: Buffer) => chunks.push(chunk));
    process.stdin.once("end", resolve).once("error", resolve);
  });
  process.stdin.destroy();
  try {
    const { tool_name, cwd, tool_input } = JSON.parse(decodeText(Buffer.concat(chunks))) ?? {};
    const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
    return {
      tool: text(tool_name),
      cwd: text(cwd),
      file: text(tool_input?.file_path ?? tool_input?.filePath ?? tool_input?.path),
    };
  } catch (error) {
    // Without an event, the whole root is checked.
    if (error instanceof SyntaxError) return {};
    throw error;
  }
}

function isSetting(file: string): boolean {
  return (
    /\.(?:jsonc?|ya?ml|toml)$/.test(file) || languages.some(({ tooling }) => tooling?.manifests?.test(toSlashes(file)))
  );
}

/** Other HTML is not checked, so an edit of it is not worth a check. */
function mayBeTemplate(file: string): boolean {
  const usesAngular = (folder: string): boolean =>
    readText(`${folder}/package.json`)?.includes("@angular/core") === true;
  return isMarkupFile(file) && upwards(path.posix.dirname(file)).some(usesAngular);
}
