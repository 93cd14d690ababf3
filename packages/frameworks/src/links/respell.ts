import path from "node:path";
import { baseNameOf, directoryOf, emittedNameOf, type Link, type Spelling, withoutExtension } from "@rie/model";

const joint = /["'`]\s*[,/]\s*["'`]/g;

/** What a spelling's text names: a file, perhaps without its ending, or a pattern's folder. */
export function namedBy(from: string, { base, via = "", form }: Spelling, text: string): string {
  const steps = form === "dotted" ? text.replaceAll(".", "/") : text.replace(joint, "/");
  return path.posix
    .join("/", base ?? path.posix.join(directoryOf(from), via), steps)
    .slice(1)
    .replace(/\/$/, "");
}

/**
 * A link's text as it must be once its two ends lie elsewhere. For a pattern, `to` is the folder. Nothing, where a
 * text of that style cannot name the place.
 */
export function respelled(
  link: Link,
  spelling: Spelling,
  text: string,
  from: string,
  to: string,
  base = spelling.base,
): string | undefined {
  const { via = "", form, isConfined } = spelling;
  if (form === "name") return /^[\w.-]+$/.test(baseNameOf(to)) ? baseNameOf(to) : undefined;
  const place = form === "pattern" ? to : shortenedLike(namedBy(link.from, spelling, text), link.to, to);
  const route = path.posix.relative(path.posix.join("/", base ?? path.posix.join(directoryOf(from), via)), `/${place}`);
  if (isConfined && route.startsWith("..") && !text.startsWith("..")) return undefined;
  if (form === "dotted") return /^\w+(?:\/\w+)*$/.test(route) ? route.replaceAll("/", ".") : undefined;
  // Such a character would end a word of a command, or a string.
  if (/[\s"'`\\#?*$&;]/.test(route.replace(/[^/]+/g, (step) => (text.includes(step) ? "" : step)))) return undefined;
  if (text === "") return route && `${route}/`;
  const separator = text.match(joint)?.[0];
  const hasDot = /^\.(?:\/|$)/.test(text) || (text.startsWith("..") && separator === undefined);
  const whole = (hasDot && !route.startsWith("..") ? `./${route}` : route || ".").replace(/\/$/, "");
  return whole.replaceAll("/", separator ?? "/") + (text.endsWith("/") ? "/" : "");
}

/** The new place, with what `named` leaves out of the old one, or spells otherwise. */
function shortenedLike(named: string, old: string, now: string): string {
  if (named === old) return now;
  if (old.startsWith(named)) {
    const omitted = old.slice(named.length);
    return now.endsWith(omitted) ? now.slice(0, -omitted.length) : now.replace(/\.\w+$/, "");
  }
  const isSameKind = path.posix.extname(old) === path.posix.extname(now);
  return isSameKind ? withoutExtension(now) + named.slice(withoutExtension(named).length) : emittedNameOf(now);
}

/** Where a mock, a snapshot or a twin belongs once the file that it lies beside has moved. */
export function placeBeside(companion: string, old: string, now: string): string | undefined {
  const steps = path.posix.relative(`/${directoryOf(old)}`, `/${companion}`).split("/");
  let [name, newName] = [baseNameOf(old), baseNameOf(now)];
  for (let cuts = 0; cuts < 3; cuts++) {
    const at = steps.findIndex((step) => step.startsWith(name) && !/^\w/.test(step.slice(name.length)));
    if (at >= 0) return path.posix.join(directoryOf(now), ...steps.with(at, newName + steps[at]?.slice(name.length)));
    const [ending, newEnding] = [path.posix.extname(name), path.posix.extname(newName)];
    // A twin that gets another platform, or none, is no longer the same module.
    if (ending === "" || newEnding === "" || (cuts > 0 && ending !== newEnding)) return undefined;
    [name, newName] = [name.slice(0, -ending.length), newName.slice(0, -newEnding.length)];
  }
  return undefined;
}
