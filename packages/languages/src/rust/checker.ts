import { cannotLoad, type Driver } from "../checkers/checker.ts";
import { homesOf, outermost } from "../checkers/find-checker.ts";
import { errorSeverity, LspSession } from "../checkers/lsp-session.ts";

/** No build script or procedural macro runs, so what those would write is unknown to it. */
const unexpanded = /macro|^unresolved-(?:import|extern-crate)$|^E0432$/;

export const driver: Driver = {
  inputs: /^(?:Cargo\.lock|rust-toolchain(?:\.toml)?|\.?rust-analyzer\.toml)$/,
  outsideInputs: (root, homes) => homes.map((home) => `${root}/${home}/.cargo/config.toml`),
  seesAdded: true,
  seesRemoved: false,
  async start(launch, view) {
    const homes = outermost(homesOf(view.manifests.keys()));
    if (homes.length === 0) throw cannotLoad("there is no Cargo.toml");
    return LspSession.start({ ...launch, env: { ...launch.env, CARGO_NET_OFFLINE: "true" } }, view, {
      name: "rust-analyzer",
      args: [],
      folders: [""],
      settings: {
        linkedProjects: homes.map((home) => `${launch.root}/${home && `${home}/`}Cargo.toml`),
        cargo: { buildScripts: { enable: false } },
        procMacro: { enable: false },
        checkOnSave: false,
        cachePriming: { enable: false },
      },
      // Without the standard library's own dependencies it loses a few macros, and without the project's, whole features.
      faultIn({ health, message }) {
        const faults = (message ?? "")
          .split(/\n\n+/)
          .filter((part) => !/metadata with dependencies for sysroot/.test(part));
        const fault = faults.find((part) => /Failed to|can't load standard library|sysroot/i.test(part));
        return fault ?? (health === "error" ? (message ?? "it gave no reason") : undefined);
      },
      skips: /^unlinked-file$|^file not found/,
      read: ({ severity, code, message }) =>
        severity === errorSeverity && !unexpanded.test(`${code}`)
          ? { message: message.replace(/\s*\n\s*/g, " ") }
          : undefined,
      typeIn(hover, name) {
        const line = hover
          .split("\n")
          .find((one) => new RegExp(`\\b${name}\\b[:(<]`).test(one) && !one.includes(`${name}::`));
        return line?.includes("{unknown}")
          ? undefined
          : line?.replace(new RegExp(`^[\\w() ]*\\b${name}: | = .*`, "g"), "");
      },
    });
  },
};
