// What a move writes into the new file.
import { applyEdit, indentAt, insertion, reindented, type TextEdit } from "@rie/model";
import { getLeadingCommentRanges, SyntaxKind } from "typescript/ast";
import { verbatimRanges } from "../../syntax/editing/edit-spans.ts";
import { writtenPathsIn } from "../../syntax/editing/written-paths.ts";
import { importLayout } from "../../syntax/fixes/import-layout.ts";
import { nodeAt } from "../../syntax/fixes/node-at.ts";
import { hasModifier, type Parts } from "../../syntax/nodes.ts";
import type { SourceEditor } from "../source-editor.ts";
import { assignsExports, exportPlace } from "./exports.ts";
import { directivesOf } from "./faults.ts";
import { type Declaration, startOf, statementAround, writtenStatements } from "./module.ts";
import type { Move } from "./move.ts";

/** Writes the declarations and their exports. Returns why not, where no place in the file would do. */
export function addCode(editor: SourceEditor, move: Move): string | undefined {
  const { source, target, selection, isNew } = move;
  const declarations = [
    ...selection.copied.filter(({ names }) => !target.declaring.has(names[0] ?? "")),
    ...selection.moved,
  ];
  const paths = writtenPathsIn(source.tree).flatMap(({ start, end, text, kind }) => {
    const carried = move.routes.carried({ text, kind }) ?? text;
    return carried === text ? [] : { start, end, text: carried };
  });
  const pieces = declarations.map((one, at) => {
    const between = source.tree.text.slice(declarations[at - 1]?.node.end ?? 0, one.start);
    const gap = /^[ \t]*(?:\/\/.*)?\r?\n[ \t]*$/.test(between) ? "\n" : "\n\n";
    return (at === 0 ? "" : gap) + codeOf(one, paths, move, editor.style.end);
  });
  const code = [pieces.join(""), ...exportLines(move, editor.style.end)].join("\n\n");
  if (isNew) editor.append([...headerOf(move), code].join("\n\n"));
  if (isNew) return undefined;
  const before = placeIn(move);
  if (typeof before === "string") return before;
  if (!before) editor.append(code);
  else editor.apply(insertion(editor.now(startOf(before, target.tree, importLayout(target.tree).top)), `${code}\n\n`));
  const list = exportList(move);
  if (list) {
    const names = [...move.offer.names.keys()];
    const [space = " "] = /^\s*/.exec(list.getText().slice(1)) ?? [];
    editor.replace(list.getStart() + 1, list.getStart() + 1, names.map((name) => `${space || " "}${name},`).join(""));
  }
  return undefined;
}

function codeOf(declaration: Declaration, paths: readonly TextEdit[], move: Move, end: string): string {
  const { node, statement, names, start } = declaration;
  const { tree, isCommonJs } = move.source;
  const edits = paths.filter((path) => start <= path.start && path.end <= node.end);
  const exported = names.map((name) => move.offer.names.get(name)).find(Boolean);
  const keyword = statement.modifiers?.find(({ kind }) => kind === SyntaxKind.DefaultKeyword);
  if (keyword && exported !== "default") edits.push({ start: keyword.pos, end: keyword.end, text: "" });
  const place = exported && exported !== "default" && !isCommonJs ? exportPlace(statement) : undefined;
  if (node !== statement) {
    const head = /^(?:(?:export|declare|const|let|var|await|using)\s+)+/.exec(statement.getText())?.[0] ?? "";
    edits.push(insertion(node.getStart(), (place === undefined ? "" : "export ") + head), insertion(node.end, end));
  } else if (place !== undefined) edits.push(insertion(place, "export "));
  if (names[0]?.startsWith("exports.") && assignsExports(move.target) && node.getText().startsWith("exports"))
    edits.push(insertion(node.getStart(), "module."));
  const comment = /^[ \t]*\/\/[^\r\n]*/.exec(tree.text.slice(node.end))?.[0] ?? "";
  const code = edits
    .sort((a, b) => b.start - a.start)
    .reduce(
      (text, edit) => applyEdit(text, { ...edit, start: edit.start - start, end: edit.end - start }),
      tree.text.slice(start, node.end),
    );
  const indent = indentAt(tree.text, statement.getStart());
  if (indent === "") return code + comment;
  // The edits add no line, so a line is inside a template here if it was there.
  const verbatim = verbatimRanges(tree, start, node.end);
  const starts = [...tree.text.slice(start, node.end).matchAll(/\n/g)].map(({ index }) => start + index + 1);
  const isVerbatim = (offset: number): boolean => {
    const old = starts[code.slice(0, offset).split("\n").length - 2] ?? 0;
    return verbatim.some(([from, to]) => from < old && old < to);
  };
  return reindented(code, indent, "", code, isVerbatim) + comment;
}

function exportLines(move: Move, end: string): string[] {
  const { source, offer, isNew } = move;
  const locals = [...offer.names.keys()].filter((name) => !name.startsWith("exports."));
  if (source.isCommonJs) {
    if (locals.length === 0 || exportList(move)) return [];
    if (isNew && locals.length === offer.names.size) return [`module.exports = { ${locals.join(", ")} }${end}`];
    return [locals.map((name) => `module.exports.${name} = ${name}${end}`).join("\n")];
  }
  const local = locals.find((name) => name !== "default" && offer.names.get(name) === "default");
  const isMarked = source.declaring
    .get(local ?? "")
    ?.some(({ statement }) => hasModifier(statement, SyntaxKind.DefaultKeyword));
  return local === undefined || isMarked ? [] : [`export default ${local}${end}`];
}

/** The braces of the new file's `module.exports = { … }`, if all that arrives can be listed there. */
function exportList({ target, offer }: Move): Parts | undefined {
  const value = (assignsExports(target)?.expression as { right?: Parts } | undefined)?.right;
  const isListable = [...offer.names.keys()].every((name) => !name.startsWith("exports."));
  return isListable && value?.kind === SyntaxKind.ObjectLiteralExpression ? value : undefined;
}

/** The comments and directives that hold for all of a file. */
function headerOf({ source, selection }: Move): string[] {
  const { text } = source.tree;
  const { top } = importLayout(source.tree);
  const comments = (getLeadingCommentRanges(text, 0) ?? [])
    .filter(({ end }) => end <= top)
    .map(({ pos, end }) => text.slice(pos, end));
  const kept = comments.filter(
    (comment) =>
      /@(?:ts-(?:no)?check|jsx\w*|license|flow)\b|copyright|SPDX-|eslint-disable(?!-)|<reference (?:lib|types)/i.test(
        comment,
      ) && !/@(?:module|file\w*)\b/.test(comment),
  );
  const directives = selection.moved.every(({ isType }) => isType) ? [] : directivesOf(source);
  return [kept, directives.map((one) => one.getText())].flatMap((lines) => (lines.length > 0 ? lines.join("\n") : []));
}

/** The statement before which the code goes: after what it needs there, and before what needs it. Nothing, for the end. */
function placeIn(move: Move): Parts | string | undefined {
  const { target, selection } = move;
  const needed = selection.inside.flatMap(({ name, kind }) =>
    kind === "type" ? [] : (target.declaring.get(name) ?? []),
  );
  const isEager = selection.inside.some(({ isAtLoad }) => isAtLoad);
  const lower = isEager ? Math.max(0, ...needed.map(({ statement }) => statement.end)) : 0;
  const users = target.uses.filter(
    ({ name, kind }) => (kind === "value" || kind === "write") && selection.names.has(name),
  );
  const early = users.find(({ at, isAtLoad }) => isAtLoad && at < lower);
  if (early) return `${target.file} needs ${early.name} before it has declared what that needs. Reorder it first`;
  const upper = Math.min(...users.map(({ at }) => at), exportList(move)?.getStart() ?? Number.POSITIVE_INFINITY);
  if (!Number.isFinite(upper)) return undefined;
  const first = statementAround(nodeAt(target.tree, upper));
  // Overloads must stay together.
  const start = target.declaring.get(first.name?.text ?? "")?.[0]?.statement.pos ?? first.pos;
  return writtenStatements(target.tree).find(({ pos }) => pos >= Math.max(start, lower));
}
