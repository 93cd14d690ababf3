import { seconds, type Unit } from "./units.js";

export class Span {
  constructor(readonly total: number) {}

  static of(count: number, unit: Unit): Span {
    return new Span(count * seconds[unit]);
  }

  add(other: Span): Span {
    return new Span(this.total + other.total);
  }

  inUnit(unit: Unit): number {
    return this.total / seconds[unit];
  }

  toJSON(): string {
    return `${this.total}s`;
  }
}

export function longest(spans: Span[]): Span | undefined {
  return spans.toSorted((a, b) => b.total - a.total)[0];
}
