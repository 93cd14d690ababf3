import type { FoundError, Member, MemberList } from "@rie/typescript";
import { insertion, undeclaredMember, unimplementedMembers } from "@rie/typescript/compiler";
import { indentAt, lineEndAt, opensLine, unitOf } from "../../plan/indentation.ts";
import type { Splice } from "../../plan/splice.ts";
import { isRefusal } from "../../refusal.ts";
import type { Attempt, Fix } from "../heal.ts";
import { wasRemoved } from "../removed-name.ts";
import { type Style, styleOf } from "../style.ts";
import { keyCode, notImplemented, placeholderCode } from "./placeholder-code.ts";

const undeclaredCode = 2339;
const interfaceCodes = [2420, 2720];
const abstractCodes = [2515, 2650, 2653, 2654, 2655, 2656];

/** Gives a class the members that a use, an interface or an abstract base expects of it. */
export async function missingMembers(error: FoundError, attempt: Attempt): Promise<Fix | undefined> {
  const { copy, transition, verdict } = attempt;
  const isOwed = interfaceCodes.includes(error.code) || abstractCodes.includes(error.code);
  if (!isOwed && error.code !== undeclaredCode) return undefined;
  const lack = await (isOwed ? unimplementedMembers : undeclaredMember)(
    copy.host.checker,
    verdict.checked(transition.after),
    error,
  );
  if (!lack || !/\.[cm]?tsx?$/.test(lack.file) || isRefusal(copy.open(lack.file))) return undefined;
  const { file, list, members } = lack;
  // A stub that throws must not take the place of a member that worked until this batch.
  for (const { name } of members) if (await wasRemoved(name, "member", file, attempt)) return undefined;
  const text = copy.text(file) ?? "";
  const style = await styleOf(copy, file);
  const unit = unitOf(text) ?? "  ";
  return {
    kind: abstractCodes.includes(error.code) ? "abstract_members" : "members",
    file,
    description: `Added placeholders for ${members.map(({ name }) => name).join(", ")} to ${lack.name}.`,
    splices: appended(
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
): Splice[] {
  const lineEnd = lineEndAt(text, tail);
  const outer = indentAt(text, start);
  const indent = last && opensLine(text, last.start) ? indentAt(text, last.start) : outer + unit;
  const code = members.map((lines) => lines.map((line) => lineEnd + indent + line).join("")).join(lineEnd);
  const added = (last ? lineEnd : "") + code;
  if (opensLine(text, inside.end)) return [insertion(tail, added)];
  return [{ start: tail, end: inside.end, text: text.slice(tail, inside.end).trimEnd() + added + lineEnd + outer }];
}
