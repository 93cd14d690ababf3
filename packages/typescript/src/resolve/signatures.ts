import type { Documented } from "@rie/model";
import { type Project, type SignatureKind, type Type, TypeFormatFlags } from "typescript/async";
import { docOf } from "../syntax/doc-comment.ts";

export const wholeType = TypeFormatFlags.NoTruncation | TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

/** Each way to call or to construct a value of a type. */
export async function signaturesOf(project: Project, type: Type, kind: SignatureKind): Promise<Documented[]> {
  const { checker } = project;
  return Promise.all(
    (await checker.getSignaturesOfType(type, kind)).map(async (one) => ({
      signature: await checker.signatureToString(one, undefined, wholeType),
      doc: docOf(await one.declaration?.resolve(project)),
    })),
  );
}
