const token = /(?<=^|\/)\*\*(?:\/|$)|\\.|\[[!^]?[^\]]+\]|./g;

/** A glob as `.gitignore` and workspace lists write it, to be matched against a whole relative path. */
export function globToRegExp(glob: string): RegExp {
  return new RegExp(`^${glob.replace(token, translate)}$`);
}

function translate(part: string): string {
  if (part === "**/") return "(?:.*/)?";
  if (part === "**") return ".+";
  if (part === "*") return "[^/]*";
  if (part === "?") return "[^/]";
  if (part.length > 2) return characterClass(part.slice(1, -1));
  return part.slice(-1).replace(/[.*+?^${}()|[\]\\]/, "\\$&");
}

function characterClass(body: string): string {
  // A backward range matches only its first character in git, and is a syntax error in a regular expression.
  const members = body.replaceAll("\\", "\\\\").replace(/(.)-(.)/g, (range, from, to) => (from <= to ? range : from));
  return `[${members.replace(/^!/, "^")}]`;
}
