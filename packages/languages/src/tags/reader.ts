import { memoizeWeak } from "@rie/model";
import { FileBuilder } from "../syntax/file-builder.ts";
import type { TagsReader } from "../syntax/reader.ts";
import type { TaggedLanguage } from "./define-tagged.ts";
import { withoutConditionals } from "./preprocessor/conditionals.ts";
import { withoutMacros } from "./preprocessor/macros.ts";
import { blankedIn } from "./preprocessor/tokens.ts";
import { tagTree } from "./tag-tree.ts";
import { TagWalk } from "./tag-walk.ts";

export const readerOf = memoizeWeak((language: TaggedLanguage): TagsReader => {
  const prepare = (text: string): string => {
    const chosen = language.hasConditionals ? withoutConditionals(text) : text;
    return language.hasMacros ? withoutMacros(chosen) : chosen;
  };
  return {
    requestFor(file, text) {
      const { grammar, queries } = language.dialectOf?.(file, text) ?? language;
      return { grammar, queries, text: prepare(text) };
    },
    readCaptures(captures, file, text) {
      const builder = new FileBuilder(file, text);
      const prepared = prepare(text);
      const { root, comments } = tagTree(captures, prepared === text ? [] : blankedIn(text, prepared));
      const errors = [...captures.errors];
      try {
        new TagWalk(builder, prepared, comments, language.hasMacros === true).read(root);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        errors.push({ at: builder.uses.at(-1)?.at ?? 0, message: "The code is nested too deeply to read on." });
      }
      return builder.finish({ comments: comments.map(({ start, end }) => ({ start, end })), errors });
    },
  };
});
