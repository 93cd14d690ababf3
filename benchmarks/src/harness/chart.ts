import { threeDigits } from "../report/figures.ts";
import type { Cell } from "./summary.ts";

/** Told apart with the common kinds of colour blindness too. Each bar also has its arm's name. */
const colours = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"];
const [accuracyLeft, tokensLeft, barLength, rowHeight] = [220, 540, 240, 20];

/** An SVG with two bars for each group and arm: accuracy, and median tokens with the interquartile range. */
export function chart(cells: readonly Cell[], arms: readonly string[]): string {
  const most = Math.max(1, ...cells.map(({ tokens }) => tokens?.high ?? 0));
  const at = (tokens: number) => tokensLeft + Math.round((barLength * tokens) / most);
  const parts = [
    text(accuracyLeft, 20, "Correct"),
    text(tokensLeft, 20, "Median tokens, with the interquartile range"),
  ];
  let y = 20;
  for (const [place, { group, arm, correct, runs, tokens }] of cells.entries()) {
    const opensGroup = cells[place - 1]?.group !== group;
    y += rowHeight + (opensGroup ? 10 : 0);
    const colour = colours[arms.indexOf(arm) % colours.length];
    const bar = (x: number, width: number) =>
      `<rect x="${x}" y="${y - 12}" width="${width}" height="15" fill="${colour}"/>`;
    const accuracy = Math.round((barLength * correct) / runs);
    if (opensGroup) parts.push(text(10, y, group));
    parts.push(
      text(120, y, arm),
      bar(accuracyLeft, accuracy),
      text(accuracyLeft + accuracy + 6, y, `${correct}/${runs}`),
    );
    if (tokens === undefined) continue;
    parts.push(
      bar(tokensLeft, at(tokens.median) - tokensLeft),
      `<path d="M${at(tokens.low)} ${y - 8}v7m0-3.5H${at(tokens.high)}m0-3.5v7" stroke="black" fill="none"/>`,
      text(at(tokens.high) + 6, y, threeDigits(tokens.median)),
    );
  }
  const size = `width="880" height="${y + 20}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13" role="img">
<title>Accuracy and tokens by category and arm</title>
<rect ${size} fill="white"/>
${parts.join("\n")}
</svg>
`;
}

function text(x: number, y: number, words: string): string {
  return `<text x="${x}" y="${y}">${words.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</text>`;
}
