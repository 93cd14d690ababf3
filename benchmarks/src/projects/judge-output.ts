export interface TypeCheckError {
  readonly file: string;
  readonly line: number;
  /** A number from TypeScript, and otherwise a string. */
  readonly code: number | string;
  readonly message: string;
}

const formats = [
  // tsc and vue-tsc
  /^(?<file>\S.*?)\((?<line>\d+),\d+\): error TS(?<code>\d+): (?<message>.*)/,
  // ngc and astro check
  /^(?<file>\S.*?):(?<line>\d+):\d+ - error (?:TS|ts\()?(?<code>\w+)\)?: (?<message>.*)/,
  // mypy
  /^(?<file>\S.*?):(?<line>\d+): error: (?<message>.*?) +\[(?<code>[\w-]+)\]$/,
];

/** The errors that a type checker printed. */
export function errorsIn(output: string): TypeCheckError[] {
  return output.split("\n").flatMap((text) => {
    const json = /^\d+ (\{"type":"ERROR".*)/.exec(text)?.[1];
    if (json) {
      // svelte-check counts lines from 0.
      const { filename, start, source, code = source, message } = JSON.parse(json);
      return { file: filename, line: start.line + 1, code, message };
    }
    const found = formats.map((format) => format.exec(text)?.groups).find(Boolean);
    if (!found) return [];
    const { file = "", line, code = "", message = "" } = found;
    return { file, line: Number(line), code: Number(code) || code, message };
  });
}

/**
 * The test files that a failed run of Vitest, Jest or pytest blames. A run that blames none has stopped in its set-up,
 * which fails them all.
 */
export function failingTestsIn(output: string, tests: readonly string[]): string[] {
  const words = output
    .split("\n")
    .filter((text) => /^ ?(?:FAIL|FAILED|ERROR) /.test(text))
    .flatMap((text) => text.split(/\s|::/));
  const blamed = tests.filter((file) => words.includes(file));
  return blamed.length > 0 ? blamed : [...tests];
}

/** The line of a failed command that says most about why. */
export function complaintIn(output: string): string {
  const [error] = errorsIn(output);
  if (error) return describeError(error);
  const lines = output.split("\n").map((text) => text.trim());
  const telling = [/\w*(?:Error|Exception): |Cannot find|\[ERROR\]/, /error|fail/i, /\S/];
  return (telling.map((pattern) => lines.find((text) => pattern.test(text))).find(Boolean) ?? "").slice(0, 160);
}

export function describeError({ file, line, code, message }: TypeCheckError): string {
  return `${file}:${line} ${codeOf(code)} ${message.split("\n")[0]?.slice(0, 120)}`;
}

export function codeOf(code: TypeCheckError["code"]): string {
  return typeof code === "number" ? `TS${code}` : code;
}
