import type { Compiler } from "./compiler.ts";

/** The process starts while the client's code loads. A repository that needs neither pays for neither. */
export async function startCompiler(root: string): Promise<Compiler> {
  const { CompilerTransport } = await import("./transport.ts");
  const transport = new CompilerTransport(root);
  try {
    return new (await import("./compiler.ts")).Compiler(transport);
  } catch (error) {
    await transport.close();
    throw error;
  }
}
