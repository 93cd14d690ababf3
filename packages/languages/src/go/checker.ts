import { ancestorsOf, directoryOf, groupBy } from "@rie/model";
import { CheckerFailure, cannotLoad, type Driver, type Finding, type View } from "../checkers/checker.ts";
import { homesOf, outermost } from "../checkers/find-checker.ts";
import { errorSeverity, type LspDiagnostic, LspSession } from "../checkers/lsp-session.ts";
import { constraintOf, isOwnTag, platformFor } from "./resolve/constraints.ts";
import { faultyLineOf } from "./resolve/manifests.ts";
import { buildConstraint } from "./syntax/comments.ts";

/** The analyzers of `go vet`. */
const vet = `appends asmdecl assign atomic bools buildtag cgocall composites copylocks defers directive errorsas
  framepointer hostport httpresponse ifaceassert loopclosure lostcancel nilfunc printf shift sigchanyzer slog stdmethods
  stdversion stringintconv structtag testinggoroutine tests timeformat unmarshal unreachable unsafeptr unusedresult
  waitgroup`.split(/\s+/);

/** Those that gopls adds. They give no error, and take most of its time. */
const others = `atomicalign deepequalerrors deprecated embed fillreturns gofix infertypeargs maprange modernize nilness
  nonewvars noresultvalues recursiveiter simplifycompositelit simplifyrange simplifyslice sortslice unusedfunc
  unusedparams unusedvariable unusedwrite yield`.split(/\s+/);

/** Nothing is downloaded, and no program runs but `go list`. The last keeps gopls from starting its telemetry. */
const offline = {
  GOPROXY: "off",
  GONOPROXY: "none",
  GOSUMDB: "off",
  GOVCS: "*:off",
  GOTOOLCHAIN: "local",
  GOPACKAGESDRIVER: "off",
  GO_TELEMETRY_CHILD: "2",
};

export const driver: Driver = {
  inputs: /^(?:go\.sum|go\.work\.sum|vendor)$/,
  outsideInputs: (root, homes) => homes.map((home) => `${root}/${home}/vendor/modules.txt`),
  seesAdded: true,
  seesRemoved: true,
  loadsOpenFiles: true,
  variablesFor: ({ file, text }) => platformFor(constraintOf({ file, facts: { build: constraintsIn(text) } })),
  async start(launch, view) {
    const homes = homesOf(view.manifests.keys());
    if (homes.length === 0) throw cannotLoad("there is no go.mod");
    for (const [file, text] of view.manifests)
      if (faultyLineOf(text) !== undefined) throw cannotLoad(`${file} is not valid`);
    // cgo hands the repository's code and flags to a C compiler.
    const usesC = [...view.files.keys()].some((file) => /^import\s+"C"/m.test(view.textOf(file)));
    if (usesC && !launch.isTrusted) throw new CheckerFailure("runs cgo only with --trust");
    const env = { ...launch.env, ...offline, ...(!launch.isTrusted && { CGO_ENABLED: "0" }) };
    const homeOf = (file: string): string | undefined => ancestorsOf(file).find((folder) => homes.includes(folder));
    // The user's own tags would be replaced.
    const tags = /-tags\b/.test(launch.env.GOFLAGS ?? "") ? [] : tagsOfTests(view);
    return LspSession.start({ ...launch, env }, view, {
      name: "gopls",
      args: [],
      folders: outermost(homes),
      settings: {
        pullDiagnostics: true,
        // It is asked for what is needed, and need not look for errors by itself.
        diagnosticsTrigger: "Save",
        diagnosticsDelay: "1000h",
        ...(tags.length > 0 && { buildFlags: [`-tags=${tags}`] }),
        staticcheck: false,
        analyses: Object.fromEntries(others.map((name) => [name, false])),
        hoverKind: "NoDocumentation",
        linksInHover: false,
      },
      isExact: true,
      blank: "//go:build ignore\n\npackage ignored\n",
      // It loads a module inside another only for a file that is open.
      opens: (files) =>
        [...groupBy(files, homeOf).values()].map((own) => own.find((file) => !/_\w+\.go$/.test(file)) ?? own[0]),
      skips: /no package metadata|no packages/,
      read,
      typeIn: (hover, name) =>
        hover.split("\n")[0]?.replace(new RegExp(`^(?:var|field|const) (?:\\w+\\.)?${name} | //.*| \\{$`, "g"), ""),
    });
  },
};

/**
 * Tags such as `integration`, which only add tests. Two in one folder may exclude each other, and a negated one takes
 * a file away, so those stay off.
 */
function tagsOfTests(view: View): string[] {
  const uses = [...view.files.keys()].flatMap((file) => {
    const condition = constraintsIn(view.textOf(file)).join(" ");
    const isAdded = file.endsWith("_test.go") && /^\(?[\w.]+\)?$/.test(condition);
    return (condition.match(/[\w.]+/g) ?? [])
      .filter(isOwnTag)
      .map((tag) => ({ tag, folder: directoryOf(file), isAdded }));
  });
  const byFolder = groupBy(uses, ({ folder }) => folder);
  return [...groupBy(uses, ({ tag }) => tag)].flatMap(([tag, own]) =>
    own.every(({ folder, isAdded }) => isAdded && byFolder.get(folder)?.every((one) => one.tag === tag)) ? tag : [],
  );
}

function constraintsIn(text: string): string[] {
  return buildConstraint(text.slice(0, Math.max(text.search(/^package\s/m), 0)));
}

function read(
  { severity, source = "", code, message: whole }: LspDiagnostic,
  view: View,
): Partial<Finding> | undefined {
  const message = whole.replace(/\s*\n\s*/g, "; ");
  if (vet.includes(source)) return { message, code: source, isLint: true };
  if (severity !== errorSeverity) return undefined;
  const library = code === "BrokenImport" ? /^could not import (\S+)/.exec(message)?.[1] : undefined;
  if (library === undefined) return { message, code: code ?? source };
  const required = [...view.manifests.values()].flatMap((text) => [...text.matchAll(/(\S+)[ \t]+v\d/g)]);
  return {
    message,
    absent: library,
    isExpected: required.some(([, module]) => `${library}/`.startsWith(`${module}/`)),
  };
}
