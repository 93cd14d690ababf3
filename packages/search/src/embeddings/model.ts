// The only file that knows transformers.js.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { cacheHome } from "@rie/files";
import { systemErrorCode } from "@rie/model";

export interface Model {
  /** Vectors of two models never meet. */
  readonly id: string;
  /** Scaled to bytes, which keeps their direction. */
  embed(texts: readonly string[]): Promise<Int8Array[]>;
  dispose(): Promise<void>;
}

interface Transformers {
  pipeline(task: string, model: string, options: object): Promise<Extractor>;
}

interface Extractor {
  (texts: readonly string[], options: object): Promise<{ tolist(): number[][] }>;
  dispose(): Promise<void>;
}

const library = "@huggingface/transformers";
// It is background work, and the runtime's idle threads spin.
const oneThread = { intraOpNumThreads: 1, interOpNumThreads: 1 };
const defaultModel = "Xenova/all-MiniLM-L6-v2";

export interface ModelChoice {
  /** Without one, it is the default model. */
  readonly folder: string | undefined;
  /** Only the user can allow that, since a repository's config may have come with a clone. */
  readonly mayDownload: boolean;
}

/** The model, or else why there is none, and the remedy. */
export async function loadModel({ folder, mayDownload }: ModelChoice): Promise<Model | string> {
  const weights = ["model_quantized.onnx", "model.onnx"].map((name) => path.join(folder ?? "", "onnx", name));
  const found = folder === undefined ? undefined : weights.find((file) => fs.existsSync(file));
  if (folder !== undefined && !found)
    return `${folder} holds no onnx/model.onnx. Name a model's folder in "embeddings"`;
  const transformers = loadLibrary();
  if (typeof transformers === "string") return transformers;
  const options = found
    ? { dtype: found === weights[0] ? "q8" : "fp32", local_files_only: true }
    : { dtype: "q8", cache_dir: path.join(cacheHome(), "rie", "models"), local_files_only: !mayDownload };
  try {
    const extract = await transformers.pipeline("feature-extraction", folder ?? defaultModel, {
      ...options,
      session_options: oneThread,
    });
    const stat = found === undefined ? undefined : fs.statSync(found);
    return {
      id: stat ? `${found} ${stat.size} ${stat.mtimeMs}` : defaultModel,
      embed: async (texts) => (await extract(texts, { pooling: "mean" })).tolist().map(quantized),
      dispose: () => extract.dispose(),
    };
  } catch (error) {
    if (!found && !mayDownload)
      return `the model ${defaultModel} cannot be loaded from this machine. Run \`rie index --embeddings\` once to download it`;
    const remedy = found ? "Check that folder" : `Check the network, or name a model's folder in "embeddings"`;
    return `the model ${folder ?? defaultModel} cannot be loaded (${firstLine(error)}). ${remedy}`;
  }
}

/** From beside RIE or NODE_PATH, and never from the indexed repository. */
function loadLibrary(): Transformers | string {
  try {
    return createRequire(import.meta.url)(library);
  } catch (error) {
    const isAbsent = systemErrorCode(error) === "MODULE_NOT_FOUND" && firstLine(error).includes(library);
    const cause = isAbsent ? "is not installed" : `cannot be loaded (${firstLine(error)})`;
    return `${library} ${cause}. Install it beside RIE`;
  }
}

function quantized(vector: readonly number[]): Int8Array {
  const scale = 127 / (Math.max(...vector.map(Math.abs)) || 1);
  return Int8Array.from(vector, (part) => Math.round(part * scale));
}

function firstLine(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.?\n[\s\S]*|\.$/, "").slice(0, 200);
}
