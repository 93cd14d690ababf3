import type { Line } from "./line.ts";

const scriptFrame =
  /^\s*(?:at|❯)(?= ).*(?:[\\/( ]node_modules[\\/]|[( ]node:|[( ]internal\/[\w/]+\.js).*:\d+(?::\d+)?\)?(?: \{)?$|^\s*at .*\((?:<anonymous>|native|index \d+)\)$/;
const javaFrame = /^\s*at (?:java\.base\/|(?:java|jdk|sun|kotlin|org\.(?:junit|gradle|apache\.maven))\.)/;

const pythonFrame = /^\s*File "(.+)", line \d+, in |^(\S.*\.py|<frozen .+>):\d+: in \S+$/;
const pythonLibrary =
  /[\\/](?:site|dist)-packages[\\/]|[\\/]lib[\\/]python\d[\d.]*[\\/]|[\\/]Python\d+[\\/]Lib[\\/]|^<frozen /;

// Rust and Go name the function on one line, and its place on the next.
const rustFunction = /^\s+\d+: +\S/;
const rustLibraryFunction = /^\s+\d+: +(?:0x\w+ - )?<?(?:(?:std|core|alloc|test|__rustc)::|rust_begin_unwind|__libc_)/;
const rustLibraryPlace = /^\s+at (?:\/rustc\/|.*[\\/]\.(?:cargo[\\/]registry|rustup)[\\/])/;
const goLibraryPlace =
  /^\s+\S.*(?:\/pkg\/mod\/|\/src\/(?:runtime|testing|reflect|sync|net\/http|encoding|database\/sql)\/)\S+\.(?:go|s):\d+(?: \+0x\w+.*)?$/;

/** Marks the stack frames of dependencies and runtimes. The project's own stay. */
export function markFrames(lines: readonly Line[]): void {
  const textAt = (position: number): string => lines[position]?.text.slice(0, 2000) ?? "";
  const indentAt = (position: number): number => textAt(position).search(/\S/);
  for (let position = 0; position < lines.length; position++) {
    const [text, next] = [textAt(position), textAt(position + 1)];
    const python = pythonFrame.exec(text);
    let length = 0;
    if (scriptFrame.test(text) || javaFrame.test(text)) length = 1;
    else if (python && pythonLibrary.test(python[1] ?? python[2] ?? "")) {
      length = 1;
      while (indentAt(position + length) > indentAt(position)) length++;
    } else if (rustFunction.test(text) && rustLibraryPlace.test(next)) length = 2;
    else if (rustLibraryFunction.test(text) && !/^\s+at /.test(next)) length = 1;
    else if (/\)$|^created by /.test(text) && goLibraryPlace.test(next)) length = 2;
    for (const line of lines.slice(position, position + length)) line.dropped ??= "frames";
  }
}
