import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Buildable, Library } from "../library.ts";

const program = fileURLToPath(new URL("../src/languages/go/truth.go", import.meta.url));

export const libraries: readonly Library[] = [
  goModule("go.etcd.io/bbolt", "v1.4.3"),
  goModule("github.com/yuin/goldmark", "v1.8.7"),
  goModule("github.com/hashicorp/raft", "v1.7.3"),
];

/** `vet` compiles the tests too. One of its checks is enough for that, and the others have old complaints. */
export const buildable: Buildable = {
  ...goModule("github.com/yuin/goldmark", "v1.8.7"),
  sources: /^(?!.*(?:^|\/)[_.]).*(?<!_test)\.go$/,
  build: () => ({ program: "go", args: ["vet", "-assign", "./..."], env: { GOFLAGS: "-trimpath" } }),
};

/** Needs Go 1.23 or later. The truth is that of a build for linux/amd64 without cgo, tests included. */
export function goModule(module: string, version: string): Library {
  const short = path.posix.basename(module);
  const go = (cwd: string, ...args: string[]): string =>
    execFileSync("go", args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  return {
    language: "Go",
    name: `${short} ${version}`,
    layOut(directory) {
      const root = path.join(directory, `${short}-${version}`);
      if (fs.existsSync(root)) return root;
      const { Dir: cached } = JSON.parse(go(directory, "mod", "download", "-json", `${module}@${version}`));
      // The module cache is read-only, and a plain copy would be too.
      for (const name of fs.readdirSync(cached, { recursive: true, encoding: "utf8" })) {
        const [from, to] = [path.join(cached, name), path.join(`${root}-part`, name)];
        if (fs.statSync(from).isDirectory()) continue;
        fs.mkdirSync(path.dirname(to), { recursive: true });
        fs.writeFileSync(to, fs.readFileSync(from));
      }
      fs.renameSync(`${root}-part`, root);
      return root;
    },
    truth(root, directory) {
      const file = path.join(directory, `${short}-${version}-truth.json`);
      if (!fs.existsSync(file)) fs.writeFileSync(file, go(directory, "run", program, path.resolve(root)));
      return JSON.parse(fs.readFileSync(file, "utf8"));
    },
  };
}
