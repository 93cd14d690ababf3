import { lineEndOf, type Part } from "./part.ts";

export interface Block {
  readonly file: string;
  readonly title: string;
  readonly marks: readonly [start: string, end: string];
  readonly lines: readonly string[];
}

/** Marked lines at the end of a text file. */
export function blockPart({ file, title, marks: [start, end], lines }: Block): Part {
  return {
    file,
    title,
    insertion(text) {
      if (text.includes(start)) return undefined;
      const lead = text === "" ? [] : text.endsWith("\n") ? [""] : ["", ""];
      return { at: text.length, text: [...lead, start, ...lines, end, ""].join(lineEndOf(text)) };
    },
    without(text) {
      const [from, to] = [text.indexOf(start), text.indexOf(end)];
      if (from < 0 || to < from) return text;
      return text.slice(0, from).replace(/(?<=\n)\r?\n$/, "") + text.slice(to + end.length).replace(/^\r?\n/, "");
    },
    isBare: (text) => text.trim() === "",
  };
}
