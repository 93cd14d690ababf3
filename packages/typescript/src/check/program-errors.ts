import { isSecretFile, relative } from "@rie/files";
import { type Diagnostic, isComponentFile } from "@rie/model";
import { DiagnosticCategory, type Diagnostic as NativeDiagnostic } from "typescript/async";
import { offsetBefore } from "../compiler/adapted-texts.ts";
import { asWritten, checkConverterRan } from "../components/component-errors.ts";
import { compilerLanguages } from "../language.ts";
import { remedyForMissingModule } from "../projects/configs/generated-configs.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import { missingSideEffectImport } from "../projects/configs/translate.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import { blamesEnvironment } from "./loose-errors.ts";

/** Complaints about the references between virtual configs, which serve only for resolution. */
const virtualConfigCodes = [6306, 6310];

/** The errors in some files of an open program. With `ofProject`, also those that it has in no file. */
export async function programErrors(
  view: ProgramView,
  files: readonly string[],
  ofProject: boolean,
): Promise<Diagnostic[]> {
  const {
    project: { program },
    plan,
    state,
  } = view;
  const { root } = state.layout;
  const { check, options } = plan;
  const own = files.filter((file) => !isSecretFile(file, compilerLanguages));
  const paths = [...own.map((file) => `${root}/${file}`), ...(await view.partsOf(own))];
  const found = await Promise.all([
    program.getSyntacticDiagnostics(paths),
    ...(check ? [program.getSemanticDiagnostics(paths)] : []),
    ...(check && options.declaration ? [program.getDeclarationDiagnostics(paths)] : []),
    ...(check && !check.isLoose && ofProject
      ? [program.getConfigFileParsingDiagnostics(), program.getProgramDiagnostics(), program.getGlobalDiagnostics()]
      : []),
  ]);
  checkConverterRan(found.flat());
  const written = async (errors: readonly NativeDiagnostic[], part: number): Promise<NativeDiagnostic[]> => {
    const placed = errors.map((error) =>
      isComponentFile(error.fileName ?? "") ? asWritten(program, error, part === 0) : error,
    );
    return (await Promise.all(placed)).filter((error) => error !== undefined);
  };
  const [syntactic = [], ...others] = await Promise.all(found.map(written));
  const asked = new Set(files);
  const ofSyntax = new Set(syntactic);
  const toError = (diagnostic: NativeDiagnostic): Diagnostic => {
    const { fileName, startPosition, code, pos, end } = diagnostic;
    const file = fileName === undefined ? undefined : relative(root, fileName);
    const edits = view.adapted.get(file ?? "")?.edits ?? [];
    const place =
      file !== undefined && (asked.has(file) || state.files.has(file))
        ? { file, line: (startPosition?.line ?? 0) + 1, start: offsetBefore(edits, pos), end: offsetBefore(edits, end) }
        : { file: check?.project.id || "tsconfig.json", line: 1, start: -1, end: -1 };
    const message = messageOf(diagnostic).replaceAll(`${root}/`, "") + remedyForMissingModule(diagnostic.text);
    if (diagnostic.source === "rie") return { ...place, source: "rie", code: "syntax", message, syntactic: true };
    return { ...place, source: "typescript", code, message, syntactic: ofSyntax.has(diagnostic) };
  };
  // Where a converter has found a syntax error, the compiler's own only repeat it.
  const malformed = new Set(syntactic.flatMap(({ source, fileName }) => (source === "rie" ? fileName : [])));
  return [...syntactic.filter(({ source, fileName }) => source === "rie" || !malformed.has(fileName)), ...others.flat()]
    .filter((diagnostic) => counts(diagnostic, plan))
    .map(toError)
    .filter(
      ({ code, message, syntactic }) => syntactic || !check?.isLoose || !blamesEnvironment(Number(code), message),
    );
}

/** One error that several projects find is listed once. */
export function distinct(errors: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({ file, start, code, message }: Diagnostic): string => [file, start, code, message].join("\0");
  return [...new Map(errors.map((error) => [keyOf(error), error])).values()];
}

/** The errors of the real text, each in the words that it has while the values in secret files are masked. */
export function withoutSecrets(real: readonly Diagnostic[], masked: readonly Diagnostic[]): Diagnostic[] {
  const placeOf = ({ file, start, code }: Diagnostic): string => [file, start, code].join("\0");
  const messages = new Map(masked.map((error) => [placeOf(error), error.message]));
  const withheld =
    "A value from a secret file does not fit here. The message is withheld, since it would show the value.";
  return real.map((error) =>
    error.start < 0 ? error : { ...error, message: messages.get(placeOf(error)) ?? withheld },
  );
}

function counts({ category, code, text }: NativeDiagnostic, { options }: ProgramPlan): boolean {
  // TypeScript 5 lets any `import "name"` pass. That of a missing source file breaks at run time, so it counts.
  const breaksAnyway = code === missingSideEffectImport && /'\.\.?\/(?:[^']*\/)?[^'/.]+(?:\.[cm]?[jt]sx?)?'/.test(text);
  const isTolerated = (options.toleratedErrors as number[] | undefined)?.includes(code) && !breaksAnyway;
  return category === DiagnosticCategory.Error && !virtualConfigCodes.includes(code) && !isTolerated;
}

/** The first link of a chain names the types, and the last what is wrong with them. */
function messageOf({ text, messageChain }: NativeDiagnostic): string {
  let cause = messageChain?.[0];
  while (cause?.messageChain?.[0]) cause = cause.messageChain[0];
  return cause ? `${text} ${cause.text}` : text;
}
