import path from "node:path";
import type { Unit } from "../../resolve/unit.ts";

const unix = "aix android darwin dragonfly freebsd hurd illumos ios linux netbsd openbsd solaris".split(" ");
const systems = [...unix, ..."js nacl plan9 wasip1 windows zos".split(" ")];
const alsoIs: Readonly<Record<string, string>> = { android: "linux", illumos: "solaris", ios: "darwin" };
const processors = `386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le mips64p32 mips64p32le
  ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm`.split(/\s+/);
const soleProcessor: Readonly<Record<string, string>> = { aix: "ppc64", js: "wasm", wasip1: "wasm", zos: "s390x" };
const mostFreeTags = 8;

/** When a file is built, by its name and its head, in the syntax of `//go:build`. Empty for always. */
export function constraintOf({ file, facts }: Pick<Unit, "file" | "facts">): string {
  const name = path.posix.basename(file);
  const [, ...words] = (name.split(".")[0] ?? "").replace(/_test$/, "").split("_");
  const processor = processors.includes(words.at(-1) ?? "") ? words.splice(-1) : [];
  const system = systems.includes(words.at(-1) ?? "") ? words.slice(-1) : [];
  const hidden = /^[_.]/.test(name) ? ["ignore"] : [];
  return [...hidden, ...system, ...processor, ...(facts.build ?? [])].map((part) => `(${part})`).join("&&");
}

/** Whether a tag is the project's to set, and not the toolchain's. */
export function isOwnTag(tag: string): boolean {
  const isToolchains = /^(?:unix|ignore|tools|cgo|gc|gccgo|race|[am]san|purego|go1\..*|goexperiment\..*)$/.test(tag);
  return !isToolchains && !systems.includes(tag) && !processors.includes(tag);
}

/** Whether some build meets a condition. By convention, none sets `ignore`. */
export function canHold(condition: string, mayIgnore: boolean): boolean {
  const tokens = tokensOf(condition);
  const tags = [...new Set(tokens.filter((token) => !/^[&|!()]/.test(token)))];
  const isFixed = (tag: string): boolean =>
    tag === "unix" || (tag === "ignore" && !mayIgnore) || systems.includes(tag) || processors.includes(tag);
  const free = tags.filter((tag) => !isFixed(tag));
  if (free.length > mostFreeTags) return true;
  for (const system of systems) {
    for (const processor of ["", ...tags.filter((tag) => processors.includes(tag))]) {
      const fixed = [system, alsoIs[system], processor, unix.includes(system) && "unix"];
      for (let set = 0; set < 2 ** free.length; set++) {
        const isSet = (tag: string): boolean =>
          free.includes(tag) ? (set & (1 << free.indexOf(tag))) !== 0 : fixed.includes(tag);
        if (holds(tokens, isSet)) return true;
      }
    }
  }
  return false;
}

/** The variables for a build that meets a condition, if another system or processor is all that it needs. */
export function platformFor(condition: string): { GOOS: string; GOARCH: string } | undefined {
  const tokens = tokensOf(condition);
  const ownSystem = process.platform === "win32" ? "windows" : process.platform;
  const ownProcessor = process.arch === "arm64" ? "arm64" : "amd64";
  for (const GOOS of [ownSystem, "linux", "windows", "darwin", ...systems]) {
    const named = tokens.filter((tag) => processors.includes(tag));
    for (const GOARCH of GOOS === ownSystem ? [ownProcessor, ...named] : [soleProcessor[GOOS] ?? "amd64", ...named]) {
      const tags = [GOOS, alsoIs[GOOS], GOARCH, unix.includes(GOOS) && "unix", "gc"];
      if ((GOARCH === "wasm") !== (soleProcessor[GOOS] === "wasm")) continue;
      if (holds(tokens, (tag) => tags.includes(tag) || tag.startsWith("go1.")))
        return GOOS === ownSystem && GOARCH === ownProcessor ? undefined : { GOOS, GOARCH };
    }
  }
  return undefined;
}

function tokensOf(condition: string): string[] {
  return condition.match(/[\p{L}\d_.]+|&&|\|\||[!()]/gu) ?? [];
}

function holds(tokens: readonly string[], isSet: (tag: string) => boolean): boolean {
  let at = 0;
  const list = (operator: string, read: () => boolean): boolean[] => {
    const values = [read()];
    for (; tokens[at] === operator; values.push(read())) at++;
    return values;
  };
  const any = (): boolean => list("||", () => list("&&", one).every(Boolean)).some(Boolean);
  const one = (): boolean => {
    const token = tokens[at++];
    if (token === "!") return !one();
    if (token !== "(") return token === undefined || isSet(token);
    const value = any();
    at++;
    return value;
  };
  return any();
}
