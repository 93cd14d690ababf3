import { baseNameOf, indentAt, insertion, isRefusal, lineEndAt, type TextEdit } from "@rie/model";
import { removal } from "../../refactor/move/lines.ts";
import { isIdentifier } from "../../refactor/move/places.ts";
import type { MovePlan, MoveRules } from "../../refactor/move/rules.ts";
import type { Mention } from "../../refactor/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import { javaKeywords, kotlinKeywords } from "../keywords.ts";
import { isJava, packageOf } from "../resolve/declared.ts";
import { accessFaults } from "./access.ts";
import { Homes } from "./homes.ts";
import { packageLineIn } from "./import-lists.ts";
import { requalify } from "./qualifiers.ts";

export const move: MoveRules = {
  plan(request) {
    const { before, moves } = request;
    const homes = new Homes(request);
    const units = [...before.resolver.sources.units.values()];
    for (const unit of units.filter((one) => homes.of(one) !== packageOf(one))) {
      const keywords = isJava(unit) ? javaKeywords : kotlinKeywords;
      const step = homes
        .of(unit)
        .split(".")
        .find((one) => one !== "" && !isIdentifier(one, keywords));
      if (step) return { refused: `"${step}" cannot be a part of a package's name. Choose another folder.` };
    }
    const { refused, warnings } = accessFaults(request, homes);
    if (refused) return { refused };
    const edits: Mention[] = [];
    for (const unit of homes.changed.size > 0 ? units : []) {
      const text = before.textOf(unit.file);
      const own = requalify(request, homes, unit);
      if (isRefusal(own)) return own;
      warnings.push(...own.warnings);
      const heads = [...packageLine(text, unit, homes.of(unit)), ...moduleDirectives(text, unit, homes)];
      edits.push(...[...heads, ...own.edits].map((edit) => ({ ...edit, file: unit.file })));
    }
    const renames = units.flatMap((unit) => renamedClass(unit, moves.get(unit.file)));
    return { edits, renames, warnings };
  },
};

function packageLine(text: string, unit: Unit, name: string): TextEdit[] {
  if (name === packageOf(unit)) return [];
  const line = packageLineIn(text, packageOf(unit));
  const statement = `package ${name}${isJava(unit) ? ";" : ""}`;
  if (line) return [name === "" ? removal(text, line) : { ...line, text: statement }];
  const head = /^\uFEFF?(?:[\s\S]*^@file:.*\s*)?/m.exec(text)?.[0].length ?? 0;
  return [insertion(unit.imports[0]?.start ?? head, statement + lineEndAt(text, 0).repeat(2))];
}

/** A module offers the packages that the classes of an offered one go to. */
function moduleDirectives(text: string, unit: Unit, homes: Homes): TextEdit[] {
  if (baseNameOf(unit.file) !== "module-info.java") return [];
  const directives = [...text.matchAll(/(?<=^[ \t]*)(exports|opens)\s+([\w.]+)([^;]*;)/gm)];
  const present = new Set(directives.map(([, verb, name]) => `${verb} ${name}`));
  return directives.flatMap(({ 0: whole, 1: verb, 2: name = "", 3: rest, index: start }) => {
    const heirs = homes.heirsOf(name, unit);
    if (heirs.every((one) => one === name)) return [];
    const wanted = heirs.filter(
      (one) => one === name || (!present.has(`${verb} ${one}`) && present.add(`${verb} ${one}`)),
    );
    const range = { start, end: start + whole.length };
    const lines = wanted.map((one) => `${verb} ${one}${rest}`).join(lineEndAt(text, start) + indentAt(text, start));
    return lines === "" ? removal(text, range) : { ...range, text: lines };
  });
}

/** A Java class has its file's name. */
function renamedClass(unit: Unit, to: string | undefined): NonNullable<MovePlan["renames"]> {
  if (!isJava(unit) || !to?.endsWith(".java")) return [];
  const [old = "", name = ""] = [unit.file, to].map((file) => baseNameOf(file).slice(0, -".java".length));
  const key = unit.named(0, old).find((one) => one.key)?.key;
  return key === undefined || old === name ? [] : [{ file: to, key, name }];
}
