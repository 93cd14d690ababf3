import {
  indentAt,
  insertion,
  isRefusal,
  isTsFile,
  lineEndAt,
  opensLine,
  type QuickFix,
  type TextEdit,
  unitOf,
} from "@rie/model";
import type { MemberList } from "../../syntax/fixes/member-list.ts";
import type { Style } from "../print-imports.ts";
import type { Member } from "./missing-members.ts";
import { keyCode, notImplemented, placeholderCode } from "./placeholder.ts";
import type { Fixable, FixContext } from "./quick-fixes.ts";
import { wasRemoved } from "./removed-name.ts";
import { styleOf } from "./style.ts";
import { undeclaredMember } from "./undeclared-member.ts";
import { unimplementedMembers } from "./unimplemented-members.ts";

const undeclaredCode = 2339;
const interfaceCodes = [2420, 2720];
const abstractCodes = [2515, 2650, 2653, 2654, 2655, 2656];

/** Gives a class the members that a use, an interface or an abstract base expects of it. */
export async function missingMembers(error: Fixable, context: FixContext): Promise<QuickFix | undefined> {
  const { service, copy } = context;
  const isOwed = interfaceCodes.includes(error.code) || abstractCodes.includes(error.code);
  if (!isOwed && error.code !== undeclaredCode) return undefined;
  const missing = await (isOwed ? unimplementedMembers : undeclaredMember)(error, context);
  if (!missing || !isTsFile(missing.file) || isRefusal(copy.open(missing.file))) return undefined;
  const { file, list, members } = missing;
  // A stub that throws must not take the place of a member that worked until this batch.
  for (const { name } of members) if (await wasRemoved(name, "member", file, context)) return undefined;
  const text = copy.text(file) ?? "";
  const style = await styleOf(service, copy, file);
  const unit = unitOf(text) ?? "  ";
  return {
    kind: abstractCodes.includes(error.code) ? "abstract_members" : "members",
    file,
    description: `Added placeholders for ${members.map(({ name }) => name).join(", ")} to ${missing.name}.`,
    edits: appended(
      text,
      list,
      members.map((member) => linesOf(member, style, unit)),
      unit,
    ),
  };
}

function linesOf(member: Member, style: Style, unit: string): string[] {
  const modifiers = member.modifiers.map((modifier) => `${modifier} `).join("");
  const name = keyCode(member.name, style);
  const throwing = (head: string): string[] => [`${modifiers}${head} {`, unit + notImplemented(style), "}"];
  if ("type" in member) {
    const { type, value } = member;
    return value
      ? [`${modifiers}${name}: ${type} = ${placeholderCode(value, style)}${style.end}`]
      : throwing(`get ${name}(): ${type}`);
  }
  const [only, ...others] = member.signatures;
  if (others.length === 0) return throwing(name + only);
  return [
    ...member.signatures.map((signature) => modifiers + name + signature + style.end),
    ...throwing(`${name}(): unknown`),
  ];
}

function appended(
  text: string,
  { start, inside, last, tail }: MemberList,
  members: readonly string[][],
  unit: string,
): TextEdit[] {
  const lineEnd = lineEndAt(text, tail);
  const outer = indentAt(text, start);
  const indent = last && opensLine(text, last.start) ? indentAt(text, last.start) : outer + unit;
  const code = members.map((lines) => lines.map((line) => lineEnd + indent + line).join("")).join(lineEnd);
  const added = (last ? lineEnd : "") + code;
  if (opensLine(text, inside.end)) return [insertion(tail, added)];
  return [{ start: tail, end: inside.end, text: text.slice(tail, inside.end).trimEnd() + added + lineEnd + outer }];
}
