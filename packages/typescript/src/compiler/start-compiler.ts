import type { Compiler } from "./compiler.ts";

/** Up to this many files, collecting garbage less often is worth the memory. */
const mostFilesForLazyCollection = 3000;

/** The process starts while the client's code loads. A repository that needs neither pays for neither. */
export async function startCompiler(root: string, files: number): Promise<Compiler> {
  const { CompilerTransport } = await import("./transport.ts");
  const transport = new CompilerTransport(root, files > mostFilesForLazyCollection ? {} : { GOGC: "300" });
  try {
    return new (await import("./compiler.ts")).Compiler(transport);
  } catch (error) {
    await transport.close();
    throw error;
  }
}
