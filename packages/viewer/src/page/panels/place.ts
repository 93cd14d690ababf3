/** Where the reader was in a panel. */
export interface Place {
  /** Of each list, which grows on request. */
  readonly lengths: readonly number[];
  readonly opened: readonly boolean[];
  /** Among the panel's controls, or -1. */
  readonly focus: number;
  readonly panelTop: number;
  /** On a narrow screen, the page scrolls instead of the panel. */
  readonly pageTop: number;
}

const controls = "a, button, select, summary";

export function placeIn(panel: HTMLElement): Place {
  return {
    lengths: Array.from(panel.querySelectorAll("section > ul"), ({ children }) => children.length),
    opened: Array.from(panel.querySelectorAll("details"), ({ open }) => open),
    focus: Array.from(panel.querySelectorAll(controls)).indexOf(document.activeElement as Element),
    panelTop: panel.scrollTop,
    pageTop: scrollY,
  };
}

/** Without a place, that is the panel's top, and `pageTop`. */
export function returnTo(panel: HTMLElement, place: Place | undefined, pageTop: number): void {
  panel.querySelectorAll("section > ul").forEach((list, number) => {
    const more = list.nextElementSibling as HTMLElement;
    while (!more.hidden && list.children.length < (place?.lengths[number] ?? 0)) more.click();
  });
  panel.querySelectorAll("details").forEach((details, number) => {
    details.open = place?.opened[number] ?? false;
  });
  panel.querySelectorAll<HTMLElement>(controls)[place?.focus ?? -1]?.focus({ preventScroll: true });
  panel.scrollTop = place?.panelTop ?? 0;
  scrollTo(0, place?.pageTop ?? pageTop);
}
