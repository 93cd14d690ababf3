import type { Locale } from "../locale.js";
import type { Unit } from "../units.js";

const names = { h: "hour", m: "minute", s: "second" };

function englishWord(unit: Unit, count: number): string {
  return count === 1 ? names[unit] : `${names[unit]}s`;
}

export default { code: "en", separator: " ", word: englishWord } satisfies Locale;
