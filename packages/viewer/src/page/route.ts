const views = ["folder", "files", "file", "cycle", "hazard", "cut", "path"] as const;
const details = ["to", "line", "importers", "imports", "hide", "arrows", "select", "toward", "only"] as const;

/** All that decides what is on show. It lives only in the address, so a reload, Back and a shared link show the same. */
export interface Route {
  /** `files` is the files directly in a folder, and `file` one file between its importers and imports. */
  readonly view: (typeof views)[number] | "unknown";
  /** A folder, a file, the number of a cycle group from 1, or where a path or a cut starts. */
  readonly at: string;
  /** Where a path or a cut ends, or the file that a hazard waits for. */
  readonly to?: string;
  readonly line?: string;
  /** Narrows a file's view to its importers, or its imports, in a folder's card. */
  readonly importers?: string;
  readonly imports?: string;
  /** The kinds of edge that are not ticked, between commas. It stays from view to view. */
  readonly hide?: string;
  /** `all` draws every arrow of a dense scene. */
  readonly arrows?: string;
  /** The id of the selected card, or with `toward`, of the cards at the ends of the selected arrow. */
  readonly select?: string;
  readonly toward?: string;
  /** Narrows that arrow to the edges of one file. */
  readonly only?: string;
}

/** `home` is the folder that an empty address means. */
export function currentRoute(home: string): Route {
  const parameters = addressParameters();
  const given = Object.fromEntries(details.map((name) => [name, parameters.get(name) ?? ""]));
  const view = views.find((name) => parameters.has(name));
  const at = parameters.get(view ?? "") ?? "";
  if (view) return { ...given, view, at: view === "folder" ? at.replace(/\/$/, "") : at };
  const isBare = [...parameters.keys()].every((name) => Object.hasOwn(given, name));
  return isBare ? { ...given, view: "folder", at: home } : { ...given, view: "unknown", at: location.hash };
}

export function hrefOf(route: Route): string {
  const whole = { ...route, hide: route.hide ?? addressParameters().get("hide") ?? "" };
  const given = details.flatMap((name) => (whole[name] ? [[name, whole[name]]] : []));
  return `#${new URLSearchParams([[route.view, route.at], ...given])}`.replace(/%2F|%2C|%3A|%40/g, decodeURIComponent);
}

export function unselected(route: Route): Route {
  return { ...route, select: "", toward: "", only: "" };
}

/** `replace` is for a step that Back should pass over. */
export function go(target: Route | string, how: "push" | "replace" = "push"): void {
  const href = typeof target === "string" ? target : hrefOf(target);
  if (href === location.hash) return;
  history[`${how}State`](how === "replace" ? history.state : null, "", href);
  // At once, so that the next key finds the new view.
  dispatchEvent(new Event("hashchange"));
}

function addressParameters(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}
