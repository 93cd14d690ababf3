import { isTestCode } from "@rie/files";
import { baseNameOf, directoryOf, groupBy, isInside, type Link } from "@rie/model";
import { textsOf } from "../links/targets.ts";
import type { Facts } from "../plugin.ts";

interface Fixture {
  /** Its function's name. */
  readonly declared: string;
  /** By which it is asked for. */
  readonly name: string;
  /** Its text, with its decorators. */
  readonly text: string;
}

/** Plugins ask for these themselves. */
const knownToPlugins =
  /^(?:app|anyio_backend|event_loop\w*|django_\w+|celery_\w+|browser\w*|context|base_url|vcr\w*|docker_\w+|alembic_\w+|loop|db|_db|settings|snapshot|\w+_(?:config|options|args))$/;

/**
 * From the code that asks for a fixture to the fixture. One that tests may get without asking has no link, and so
 * counts for all of them.
 */
export function* fixtureLinks(facts: Facts): Iterable<Link> {
  const defined = new Map(
    [...textsOf(facts, /\.py$/, /^@[\w.]*fixture\b/m)].map(([file]) => [file, fixturesIn(facts, file)]),
  );
  if (defined.size === 0) return;
  const names = new Set([...defined.values()].flat().map(({ name }) => name));
  const users = [...textsOf(facts, /\.py$/, /./)].filter(
    ([file, text]) => defined.has(file) || isTestCode(file) || /\bdef test|\bpytest\b/.test(text),
  );
  const requests = groupBy(
    users.flatMap(([from, text]) => requestsIn(facts, from, text, names)),
    ({ name }) => name,
  );
  const forAll = [...textsOf(facts, /\.(?:ini|toml|cfg)$/, /usefixtures/)].map(([, text]) => text).join();
  for (const [to, fixtures] of defined) {
    const askers = ({ name }: Fixture): Request[] =>
      (requests.get(name) ?? []).filter(({ from }) => sees(facts, from, to));
    const isUnasked = (fixture: Fixture): boolean =>
      /\bautouse\s*=\s*(?!False)/.test(fixture.text) ||
      knownToPlugins.test(fixture.name) ||
      spells(forAll, fixture.name) ||
      (askers(fixture).length === 0 &&
        !fixtures.some((other) => other !== fixture && spells(other.text, fixture.name)));
    for (const fixture of fixtures) {
      // A link cannot join a file to itself, so a request for one fixture also counts for those that it asks for there.
      const dependents = new Set([fixture]);
      for (const { name } of dependents)
        for (const other of fixtures) if (spells(other.text, name)) dependents.add(other);
      if ([...dependents].some(isUnasked)) continue;
      for (const { from, line } of [...dependents].flatMap(askers))
        yield { from, to, kind: "fixture", line, name: fixture.declared };
    }
  }
}

/** Also those that the change which is being judged has taken away. */
function fixturesIn(facts: Facts, file: string): Fixture[] {
  const blocks = [facts.text(file), facts.formerText(file)].flatMap(
    (text) => text?.match(/^@[\s\S]*?^(?:async def|def|class) .*(?:\r?\n(?:[ \t)#].*)?)*/gm) ?? [],
  );
  return blocks.flatMap((text) => {
    const [, decorators = "", declared] = /^([\s\S]*?)^(?:(?:async )?def (\w+)|class )/m.exec(text) ?? [];
    if (declared === undefined || !/^@[\w.]*fixture\b/m.test(decorators)) return [];
    return { declared, name: /\bname\s*=\s*["'](\w+)/.exec(decorators)?.[1] ?? declared, text };
  });
}

interface Request {
  readonly from: string;
  readonly line: number;
  readonly name: string;
}

/** A fixture is asked for by a parameter or in a string. Where no other file can use this one, its first request will do. */
function requestsIn(facts: Facts, from: string, text: string, names: ReadonlySet<string>): Request[] {
  const isLeaf = facts.graph.importersOf(from).length === 0 && !/^@[\w.]*fixture\b/m.test(text);
  const places = /\bdef\s+\w+\s*\([\s\S]*?\)\s*(?:->[^:\n]+)?:|(["'])[\w, ]+\1/g;
  const found = [...text.matchAll(places)].flatMap(({ 0: place, index }) =>
    [...place.replace(/^def\s+\w+/, "").matchAll(/\w+/g)].flatMap(([name]) =>
      names.has(name) ? { from, line: facts.lines(from).lineAt(index), name } : [],
    ),
  );
  return isLeaf ? [...groupBy(found, ({ name }) => name).values()].map(([first]) => first) : found;
}

/** A fixture of a `conftest.py` serves its folder, and the fixtures above it that ask for it in turn. */
function sees({ graph }: Facts, from: string, to: string): boolean {
  if (from === to) return false;
  if (graph.importersOf(to).length > 0) return true;
  if (baseNameOf(to) !== "conftest.py") return !/(?:^|\/)test_[^/]*$|_test\.py$/.test(to);
  return (
    isInside(from, directoryOf(to)) ||
    !/(?:^|\/)test_[^/]*$|_test\.py$/.test(from) ||
    graph.importersOf(from).length > 0
  );
}

function spells(text: string, name: string): boolean {
  return new RegExp(`\\b${name}\\b`).test(text);
}
