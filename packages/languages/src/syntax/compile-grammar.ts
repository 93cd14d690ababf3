import v8 from "node:v8";
import { getEnvironmentData } from "node:worker_threads";

// Only the DOM's types declare it.
declare const WebAssembly: { readonly Module: new (bytes: Uint8Array) => object };

/** All are on by default. Without them V8 compiles a whole module at once, and never again. */
export const tiering = ["wasm-dynamic-tiering", "wasm-tier-up", "wasm-lazy-compilation"];

/**
 * A grammar's lexer is one huge function. V8 takes up to two seconds to optimise it, for little gain, and a process
 * cannot end before that is done. No option of a module prevents it, so the flags change for this one call. They hold
 * for the whole process, so only where that is RIE's own command.
 */
export function compileGrammar(bytes: Uint8Array): object {
  const isUsersChoice = process.execArgv.some((flag) => /^--.*(?:wasm|liftoff)/.test(flag));
  if (isUsersChoice || !getEnvironmentData("rie:owns-process")) return new WebAssembly.Module(bytes);
  for (const flag of tiering) v8.setFlagsFromString(`--no-${flag}`);
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    for (const flag of tiering) v8.setFlagsFromString(`--${flag}`);
  }
}
