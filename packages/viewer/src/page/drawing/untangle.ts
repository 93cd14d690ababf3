import type { Arrow, Card } from "../scenes/scene.ts";

interface Seat {
  readonly column: number;
  /** From -0.5 at the top to 0.5 at the bottom. */
  readonly height: number;
}

interface Guest {
  readonly card: Card;
  seat: Seat;
  readonly ties: { readonly from: Guest; readonly to: Guest; readonly weight: number }[];
}

/** How many times an arrow may be weighed, which bounds the wait in a huge folder. */
const effort = 3_000_000;

/** Swaps cards while that makes arrows shorter and flatter, or turns them to run from left to right. */
export function untangled(arrows: readonly Arrow[], columns: readonly (readonly Card[])[]): Card[][] {
  const guests = columns.flatMap((cards, column) =>
    cards.map((card, row): Guest => ({ card, seat: { column, height: (row + 0.5) / cards.length - 0.5 }, ties: [] })),
  );
  const byCard = new Map(guests.map((guest) => [guest.card, guest]));
  for (const arrow of arrows) {
    const [from, to] = [byCard.get(arrow.from), byCard.get(arrow.to)] as [Guest, Guest];
    const weight = arrow.isCut ? 0.3 : Math.sqrt(arrow.edges.length);
    for (const end of [from, to]) end.ties.push({ from, to, weight });
  }
  let left = effort;
  for (let hasMoved = true; hasMoved && left > 0; ) {
    hasMoved = false;
    for (const [place, a] of guests.entries()) {
      for (const b of left > 0 ? guests.slice(place + 1) : []) {
        if (Math.abs(a.seat.column - b.seat.column) > 1) continue;
        left -= 1 + 2 * (a.ties.length + b.ties.length);
        if (swapIfBetter(a, b)) hasMoved = true;
      }
    }
  }
  guests.sort((a, b) => a.seat.height - b.seat.height);
  return columns.map((_, column) => guests.filter(({ seat }) => seat.column === column).map(({ card }) => card));
}

function swapIfBetter(a: Guest, b: Guest): boolean {
  const before = costAt(a) + costAt(b);
  [a.seat, b.seat] = [b.seat, a.seat];
  if (costAt(a) + costAt(b) < before - 1e-6) return true;
  [a.seat, b.seat] = [b.seat, a.seat];
  return false;
}

function costAt({ ties }: Guest): number {
  let cost = 0;
  for (const { from, to, weight } of ties) {
    const [across, down] = [to.seat.column - from.seat.column, to.seat.height - from.seat.height];
    cost += weight * (3 * down * down + (across > 0 ? 0.25 * across : 1.2 - 1.5 * across));
  }
  return cost;
}
