import { memoize } from "@rie/model";
import * as vue from "@vue/language-core";
import {
  blanks,
  type CheckedSpan,
  type ComponentMap,
  type Conversion,
  type ConverterSettings,
  languageOf,
  type Script,
  type Span,
} from "../conversion.ts";
import { onlyScripts } from "./only-scripts.ts";
import { typescript6 } from "./typescript6.ts";
import { disjoint, piecesOf, snapshotOf } from "./volar-spans.ts";
import { attributesOf, pathsOf, refsOf, tagsOf } from "./vue-names.ts";
import { optionNames, setupExports } from "./vue-scripts.ts";

/** The only errors that the converter excuses by their code. */
const excusableCodes = [2353, 2561, 4111, 6133];

/** The converter's types take `typescript` for version 6, and need Volar's for the rest. */
const typescript = typescript6 as never;
interface Plugin {
  createVirtualCode(file: string, language: string, snapshot: object, context: object): vue.VueVirtualCode;
  readonly typescript: {
    getServiceScript(
      root: object,
    ): { code: { text: string; mappings: vue.CodeMapping[] }; extension: string } | undefined;
  };
}

const pluginFor = memoize((settings: string) => {
  const { vue: version, vueCompilerOptions } = JSON.parse(settings) as ConverterSettings;
  const resolver = new vue.CompilerOptionsResolver(typescript, () => undefined);
  // The resolver would load the plugins, which are the repository's code.
  const { plugins: _, target, ...options } = vueCompilerOptions ?? {};
  const installed = version === undefined ? 3.5 : Number.parseFloat(version);
  resolver.addConfig({ ...options, target: typeof target === "number" ? target : installed }, "/");
  return vue.createVueLanguagePlugin(typescript, {}, resolver.build()) as unknown as Plugin;
});

export function convert(file: string, text: string, settings: ConverterSettings): Conversion {
  const plugin = pluginFor(JSON.stringify(settings));
  // An expectation counts the errors that it is shown, and the compiler shows it none.
  const source = text.replace(/(?<=<!--\s*)@vue-expect-error/g, "@vue-ignore      ");
  const parse = (code: string): vue.VueVirtualCode =>
    plugin.createVirtualCode(file, "vue", snapshotOf(code), { getAssociatedScript: () => undefined });
  const root = parse(source);
  const syntaxErrors = syntaxErrorsOf(root, text.length);
  // A tag that is left open swallows the scripts after it.
  const swallowed =
    syntaxErrors.length > 0 && scriptsOf(root.ir).every(({ end }) => end === 0) ? text.search(/^<script\b/m) : -1;
  if (swallowed > 0) {
    const scripts = scriptsOf(parse(blanks(text.slice(0, swallowed)) + text.slice(swallowed)).ir);
    return onlyScripts(text, { scripts, paths: [] }, { start: 0, reason: "it does not parse" }, syntaxErrors);
  }
  const script = plugin.typescript.getServiceScript(root);
  if (!script) throw new Error("It gave no script.");
  const { text: code, mappings } = script.code;
  const scripts = scriptsOf(root.ir);
  const spans = disjoint(
    mappings.filter(({ data }) => data.navigation).flatMap((mapping) => joined(piecesOf(mapping), code)),
  );
  const checked = mappings.flatMap(checkedSpans).flatMap((span) => withWrapper(span, code));
  // The compiler reports an unused name only where it can map it: in a script, and in what `v-for` or a slot declares.
  const declares = ([at, length, start, ownLength]: CheckedSpan): boolean =>
    length > 0 &&
    code.slice(at, at + length) === text.slice(start, start + ownLength) &&
    (scripts.some((one) => one.start <= start && start < one.end) || code.endsWith("const [", at));
  const declaring = checked.filter((span) => span.length === 4 && declares(span)) as unknown as Span[];
  return {
    text: settings.vue === undefined ? withoutVue(code) : code,
    extension: script.extension,
    mappings: disjoint(declaring).map((span) => [...span, 0]),
    map: {
      scripts,
      paths: pathsOf(root, text),
      attributes: attributesOf(root.ir),
      tags: tagsOf(root.ir),
      ownNames: [
        ...refsOf(root.ir).map((range) => ({ ...range, kind: "write" as const })),
        ...optionNames(root.ir).map((range) => ({ ...range, kind: "read" as const })),
      ],
      spans,
      checked,
      unread: unreadIn(root.ir),
    },
    syntaxErrors: [...syntaxErrors, ...setupExports(root.ir)],
  };
}

/** A missing `Ref` is `any`, which would make a ref of each name in the template. The stand-in has the same length. */
function withoutVue(code: string): string {
  return code.replaceAll("import('vue').Ref<unknown>", (type) => "{ value: unknown; _: 1 }".padEnd(type.length));
}

/** A name in kebab case is mapped word by word. */
function joined(pieces: readonly Span[], code: string): readonly Span[] {
  const [at = 0, , start = 0] = pieces[0] ?? [];
  const [lastAt = 0, lastLength = 0, lastStart = 0, lastOwnLength = 0] = pieces.at(-1) ?? [];
  const isName = pieces.length > 1 && /^\S+$/.test(code.slice(at, lastAt + lastLength));
  return isName ? [[at, lastAt + lastLength - at, start, Math.max(lastStart + lastOwnLength - start, 0)]] : pieces;
}

function checkedSpans(mapping: vue.CodeMapping): CheckedSpan[] {
  const reports = (code: number): boolean => vue.shouldReportDiagnostics(mapping.data, "ts", String(code));
  if (!reports(0)) return [];
  const excused = excusableCodes.filter((code) => !reports(code));
  return piecesOf(mapping).map((piece) => [...piece, ...excused]);
}

/** An error about a call with too few arguments starts at the converter's wrapper around the callee, which it does not map. */
function withWrapper(span: CheckedSpan, code: string): CheckedSpan[] {
  const [at, , start, , ...excused] = span;
  const wrapper = "__VLS_unwrap(";
  return code.endsWith(wrapper, at) ? [span, [at - wrapper.length, 0, start, 0, ...excused]] : [span];
}

function scriptsOf({ script, scriptSetup }: vue.IR): Script[] {
  return [script, scriptSetup].flatMap((block) => {
    const language = block && languageOf(block.lang);
    const runs = block === script ? "module" : "instance";
    return language ? { start: block.startTagEnd, end: block.endTagStart, language, runs } : [];
  });
}

function unreadIn({ template, script, scriptSetup }: vue.IR): ComponentMap["unread"] {
  if (template?.attrs.src) return { start: template.start, reason: "its template lies in another file" };
  if (template && template.lang !== "html")
    return { start: template.start, reason: `its template is written in ${template.lang}` };
  const foreign = [script, scriptSetup].find((block) => block && !languageOf(block.lang));
  return foreign && { start: foreign.start, reason: `its script is written in ${foreign.lang}` };
}

function syntaxErrorsOf({ vueSfc, ir: { template } }: vue.VueVirtualCode, length: number): Conversion["syntaxErrors"] {
  const errorsAt = (errors: readonly Error[] = [], base = 0): Conversion["syntaxErrors"] =>
    errors.map(({ message, loc }: Error & { loc?: { start: { offset: number } } | undefined }) => {
      const start = Math.min(base + (loc?.start.offset ?? 0), length);
      return { start, end: start, message };
    });
  const ofFile = errorsAt(vueSfc?.errors);
  return ofFile.length > 0 ? ofFile : errorsAt(template?.errors, template?.startTagEnd);
}
