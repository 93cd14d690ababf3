const views = ["folder", "files", "file", "cycle", "path"] as const;

/** What is on show. It lives in the address, so the browser's history and bookmarks work. */
export interface Route {
  /** `files` is the files directly in a folder, and `file` one file between its importers and imports. */
  readonly view: (typeof views)[number];
  /** A folder, a file, the number of a cycle group from 1, or where a path starts. */
  readonly at: string;
  readonly to?: string;
}

export function hrefOf({ view, at, to }: Route): string {
  return `#${new URLSearchParams({ [view]: at, ...(to ? { to } : {}) })}`.replaceAll("%2F", "/");
}

export function currentRoute(): Route | undefined {
  const parameters = new URLSearchParams(location.hash.slice(1));
  const view = views.find((name) => parameters.has(name));
  return view && { view, at: parameters.get(view) ?? "", to: parameters.get("to") ?? "" };
}

export function go(route: Route): void {
  location.hash = hrefOf(route);
}
