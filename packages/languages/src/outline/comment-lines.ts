import { commentMarkerOf, hasKnownComments } from "./comments.ts";

/** The lines that hold nothing but comment. A mistake here only shifts a little weight. */
export function commentLines(file: string, text: readonly string[]): boolean[] {
  const marker = /\.pyi?$/i.test(file) ? "#" : commentMarkerOf(file);
  // Elixir's documentation is a long string after an attribute.
  const opening = marker
    ? new RegExp(String.raw`^\s*(?:${marker}|(?:r|@\w*doc\s+(?:~[sS])?)?("""|'''))`)
    : new RegExp(String.raw`^\s*(?://|(/\*)${hasKnownComments(file) ? "" : "|# |-- "})`);
  let closer: string | undefined;
  return text.map((line) => {
    let rest = line;
    if (closer === undefined) {
      const found = opening.exec(line);
      if (!found?.[1]) return found !== null;
      closer = found[1] === "/*" ? "*/" : found[1];
      rest = line.slice(found[0].length);
    }
    const end = rest.indexOf(closer);
    if (end < 0) return true;
    const after = rest.slice(end + closer.length);
    closer = undefined;
    return after.trim() === "";
  });
}
