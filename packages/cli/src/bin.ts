import { setEnvironmentData } from "node:worker_threads";
import { RieError } from "@rie/engine";
import { printable } from "@rie/engine/internal";
import { systemErrorCode } from "@rie/model";
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";

// Lets the parsers set V8's flags, in their threads too.
setEnvironmentData("rie:owns-process", true);

// A reader such as `head` may leave before the answer ends.
process.stdout.on("error", (error) => {
  if (systemErrorCode(error) !== "EPIPE") fail(error);
});

try {
  await createProgram(process.argv.slice(2)).parseAsync();
} catch (error) {
  // Commander has printed its own message.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else fail(error);
}

function fail(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  console.error(process.env.RIE_DEBUG ? error : printable(`rie: ${message} ${remedyFor(error)}`));
  process.exitCode = 2;
}

function remedyFor(error: unknown): string {
  if (error instanceof RieError) return error.hint;
  if ((error as NodeJS.ErrnoException).syscall === "uv_cwd") return "The current folder is gone. Change to another.";
  return systemErrorCode(error)
    ? "Check that path and its permissions."
    : "This is a bug in RIE; RIE_DEBUG=1 shows where.";
}
