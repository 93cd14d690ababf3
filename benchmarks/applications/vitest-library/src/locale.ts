import type { Unit } from "./units.js";

export interface Locale {
  code: string;
  separator?: string;
  word(unit: Unit, count: number): string;
}

const locales = new Map<string, Locale>();

export function registerLocale(locale: Locale): void {
  locales.set(locale.code, locale);
}

export function findLocale(code: string): Locale | undefined {
  return locales.get(code);
}
