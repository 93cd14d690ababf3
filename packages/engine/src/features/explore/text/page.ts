import type { Page } from "../../../text/page.ts";
import type { Style } from "../../../text/style.ts";
import { type RouteEntry, routeLine } from "../../routes/route-entry.ts";

export interface Exploration {
  /** Those that serve a request which the question spells. */
  readonly routes?: RouteEntry[];
  /** Best first. */
  readonly symbols: ExploredSymbol[];
  readonly flows: Flow[];
  /** Where to look next. When nothing fits, the nearest matches. */
  readonly next: { readonly symbol: string; readonly line: number }[];
}

export interface ExploredSymbol {
  /** `path#Owner.name`, or a path for top-level code. */
  readonly symbol: string;
  readonly file: string;
  readonly kind: string;
  readonly line: number;
  readonly lines: readonly [first: number, last: number];
  /** Numbered lines. Where room is short, a wrapped statement is one line such as `12-15`, and `…` marks a gap. */
  readonly source: string;
  /** Whether no code was left out for lack of room. A type's members are given by their first lines. */
  readonly whole: boolean;
  /** Set for a file that no parser reads. It has no calls. */
  readonly reader?: "regex";
}

export interface Flow {
  readonly symbols: string[];
  readonly hops: {
    readonly from: string;
    readonly to: string;
    readonly file: string;
    readonly line: number;
    readonly resolution: "resolved" | "ambiguous";
    /** For an ambiguous hop: `to` is one implementation of what is called, one meaning of its name, handed on as a value, a listener of an event, or in a file that is loaded by its path. */
    readonly by?: "dispatch" | "name" | "value" | "event" | "link";
  }[];
}

const marks = {
  dispatch: ", by dispatch",
  name: ", ambiguous",
  value: ", as a value",
  event: ", by an event",
  link: ", by its path",
};

export function explorationPage({ routes, symbols, flows, next }: Exploration, style: Style): Page {
  const places = next.map(({ symbol }) => `  ${symbol}`).join("\n");
  if (symbols.length === 0 && !routes) {
    const hint = "Try other words, a name, or the text of an error.";
    return [
      style.warning(`Nothing in the indexed code fits the question. ${hint}`),
      places !== "" && `Nearest:\n${places}`,
    ];
  }
  const shown = new Set(symbols.map(({ symbol }) => symbol));
  const keyOf = (name: string): string => name.slice(name.indexOf("#") + 1);
  const short = (name: string): string =>
    shown.has(name) && symbols.filter(({ symbol }) => keyOf(symbol) === keyOf(name)).length === 1 ? keyOf(name) : name;
  const flowLine = ({ hops }: Flow): string =>
    `  ${hops.map(({ from, line, by }) => `${short(from)} ${style.faint(`(line ${line}${by ? marks[by] : ""})`)} → `).join("")}${short(hops.at(-1)?.to ?? "")}`;
  return [
    routes && `Routes:\n${routes.map((route) => routeLine(route, style)).join("\n")}\n`,
    flows.length > 0 && `Calls:\n${flows.map(flowLine).join("\n")}\n`,
    ...symbols.map(
      ({ symbol, source, reader }) =>
        `${style.strong(symbol)}${reader ? style.faint(" [found by regex]") : ""}\n${source}\n`,
    ),
    places !== "" && `Next:\n${places}`,
    symbols.some(({ whole }) => !whole) &&
      style.faint(`… marks code left out: ${style.operation("read")} gives a whole symbol.`),
  ];
}
