// Texts that name a module, and perhaps something in it, other than by its path.
import path from "node:path";
import { ancestorsOf, baseNameOf, groupBy, type Link, type LinkKind, memoizeWeak } from "@rie/model";
import type { Facts } from "../plugin.ts";
import { offeredNames } from "./declarations.ts";
import { filesBelow, linkTo, moduleAt, placeOf, type Written } from "./targets.ts";

/** A module of Python, as in `shop.urls`, `shop.main:app` and `shop.auth.Backend`. `isSure` says that the text is no mere key. */
export function moduleLink(facts: Facts, written: Written, kind: LinkKind, isSure = false): Link | undefined {
  const [dotted = "", attribute] = written.text.split(":");
  const parts = dotted.split(".");
  for (const base of rootsOf(facts, written)) {
    for (let length = parts.length; length > 0 && (length === parts.length || attribute === undefined); length--) {
      const stem = path.posix.join(base, ...parts.slice(0, length));
      const to = [`${stem}.py`, `${stem}/__init__.py`].find(facts.has);
      if (to === undefined) continue;
      const text = parts.slice(0, length).join(".");
      const link = linkTo(
        facts,
        { from: written.from, start: written.start, text, base, isConfined: true },
        to,
        kind,
        "dotted",
      );
      const name = attribute?.split(".")[0] ?? parts[length];
      if (name === undefined) return link;
      if (offers(facts, to, name)) return { ...link, name, nameAt: written.start + text.length + 1 };
      // `patch("shop.cart.open")` sets a name that the module does not declare. In a package, it may be a lost module.
      if (isSure && to === `${stem}.py`) return link;
      break;
    }
  }
  return undefined;
}

export function packageFolder(facts: Facts, from: string, dotted: string): string | undefined {
  return rootsOf(facts, { from })
    .map((root) => path.posix.join(root, ...dotted.split(".")))
    .find((folder) => filesBelow(facts, folder).length > 0);
}

/** The folders from which a file's dotted names may count. A package is none. */
function rootsOf({ has }: Facts, { from, base }: Pick<Written, "from" | "base">): string[] {
  return [...(base === undefined ? [] : [base]), ...ancestorsOf(from)]
    .flatMap((folder) => [folder, path.posix.join(folder, "src")])
    .filter((folder) => folder === "" || !has(`${folder}/__init__.py`));
}

/** A function of a cloud, as in `src/orders.create`. */
export function handlerLink(facts: Facts, written: Written, kind: LinkKind): Link | undefined {
  const [, text, name] = /^(.+)\.([A-Za-z_]\w*)$/.exec(written.text) ?? [];
  if (text === undefined || name === undefined) return undefined;
  const module = { ...written, text, end: undefined };
  const place = placeOf(module);
  const to = moduleAt(facts, place) ?? [`${place}.py`].find(facts.has);
  if (to === undefined || !offers(facts, to, name)) return undefined;
  return { ...linkTo(facts, module, to, kind), name, nameAt: written.start + text.length + 1 };
}

/** A class of the JVM by its full name, or by the end of it, which a move cannot respell. */
export function classLink(facts: Facts, { from, start, text }: Written, kind: LinkKind): Link | undefined {
  const [, folders, name] = /^((?:[a-z_]\w*\.)+|\.(?:[a-z_]\w*\.)*)([A-Z]\w*)(?:\$\w+)*$/.exec(text) ?? [];
  if (folders === undefined || name === undefined) return undefined;
  const isFacade = name.endsWith("Kt") && !classesOf(facts).has(name);
  const tail = `/${folders.replaceAll(".", "/").replace(/^\//, "")}`;
  const to = classesOf(facts)
    .get(isFacade ? name.slice(0, -2) : name)
    ?.find((file) => `/${file.slice(0, -baseNameOf(file).length)}`.endsWith(tail));
  if (to === undefined) return undefined;
  const link = { from, to, kind, line: facts.lines(from).lineAt(start) };
  if (isFacade) return link;
  const base = to.slice(0, Math.max(0, to.length - baseNameOf(to).length - tail.length));
  const range = [start, start + folders.length + name.length] as const;
  const spelling = folders.startsWith(".") ? undefined : ({ range, form: "dotted", base, isConfined: true } as const);
  return { ...link, spelling, name, nameAt: start + folders.length };
}

const classesOf = memoizeWeak(({ files }: Facts) =>
  groupBy(
    files.filter((file) => /\.(?:java|kt)$/.test(file)),
    (file) => baseNameOf(file).replace(/\.\w+$/, ""),
  ),
);

/** Whether a file has a name, or had it before the change that is being judged. */
export function offers(facts: Facts, file: string, name: string): boolean {
  return [facts.text(file), facts.formerText(file)].some((text) => {
    const names = offeredNames(file, text ?? "");
    return (
      names.has(name) ||
      (names.has("*") && !file.endsWith(".py") && !/^[cm]?[jt]sx?$|^(?:map|json|css|html)$/.test(name))
    );
  });
}
