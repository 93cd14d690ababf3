const longest = 160;

const legal = /\bcopyright\b|\blicen[cs]ed (?:under|to)\b|SPDX-License|@license\b|\ball rights reserved\b/i;
const directive =
  /^(?:eslint|biome-ignore|prettier-|tslint|jshint|istanbul |[cv]8 ignore|globals? |go:|\+build|-\*-|type:|noqa|pylint:|frozen_string|#?(?:end)?region\b|import .*["']|TODO\b|FIXME\b)/;
const sectionTitle = /^(?:(?:module|external|internal|load) )?(?:dependencies|imports|exports|requires|variables)\.?$/i;

/** What a comment says first, without its markers. Nothing for a licence, a tool's directive or a row of dashes. */
export function firstSentence(comment: string): string | undefined {
  if (legal.test(comment.slice(0, 400))) return undefined;
  const paragraph: string[] = [];
  for (const written of comment.slice(0, 2000).split(/\r\n?|\n/)) {
    const line = written
      .replace(/(?:\*+\/|"""|''')\s*$/, "")
      .replace(/^\s*(?:\/\*+!?|\/\/[/!]?|\*+|#+|--+|"""|''')?\s*/, "")
      .replace(/^@(?:file|fileoverview|description|desc|summary|brief|packageDocumentation)\b\s*/, "")
      .trim();
    const isProse = /\p{L}/u.test(line) && !/^(?:@|```)/.test(line) && !directive.test(line);
    if (isProse) paragraph.push(line);
    else if (paragraph.length > 0 || /^(?:@(?!module|internal|public|ts-|jsx)|```)/.test(line)) break;
  }
  const text = paragraph.join(" ").replace(/\{@link(?:code)? ([^}]+)\}/g, "$1");
  const sentence = /^.+?(?<!\be\.g|\bi\.e|\betc|\bvs)(?:[.!?](?=\s|$)|。)/.exec(text)?.[0] ?? text;
  if (sectionTitle.test(sentence)) return undefined;
  if (sentence.length <= longest) return sentence || undefined;
  return `${sentence.slice(0, longest).replace(/\s+\S*$/, "")}…`;
}
