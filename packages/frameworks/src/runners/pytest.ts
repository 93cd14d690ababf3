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
  const texts = [...textsOf(facts, /\.py$/, /^@[\w.]*fixture\b/m)];
  const current = new Map(texts.map(([file, text]) => [file, fixturesIn(text)]));
  // Also those that the change which is being judged has taken away.
  const defined = new Map([...current].map(([file, own]) => [file, [...own, ...fixturesIn(facts.formerText(file))]]));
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
      // One that a change takes away is missed only where it is surely asked for, and no other has its name.
      const isMissed = ({ from, name, isSure }: Request): boolean =>
        isSure &&
        name === fixture.name &&
        ![...current].some(
          ([file, own]) => own.some((one) => one.name === name) && (file === from || sees(facts, from, file)),
        );
      const isGone = !current.get(to)?.some(({ declared }) => declared === fixture.declared);
      for (const { from, line } of [...dependents].flatMap(askers).filter((one) => !isGone || isMissed(one)))
        yield { from, to, kind: "fixture", line, name: fixture.declared };
    }
  }
}

function fixturesIn(source: string | undefined): Fixture[] {
  const blocks = source?.match(/^@[\s\S]*?^(?:async def|def|class) .*(?:\r?\n(?:[ \t)#].*)?)*/gm) ?? [];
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
  /** Whether a test, a fixture or a mark asks, and not just any function or string. */
  readonly isSure: boolean;
}

/** A fixture is asked for by a parameter or in a string. Where no other file can use this one, its first request will do. */
function requestsIn(facts: Facts, from: string, text: string, names: ReadonlySet<string>): Request[] {
  const isLeaf = facts.graph.importersOf(from).length === 0 && !/^@[\w.]*fixture\b/m.test(text);
  const places = /\bdef\s+\w+\s*\([\s\S]*?\)\s*(?:->[^:\n]+)?:|(["'])[\w, ]+\1/g;
  const found = [...text.matchAll(places)].flatMap(({ 0: place, index }) =>
    [...place.replace(/^def\s+\w+/, "").matchAll(/\w+/g)].flatMap(([name]) =>
      names.has(name)
        ? { from, line: facts.lines(from).lineAt(index), name, isSure: asks(text, index, place, name) }
        : [],
    ),
  );
  return isLeaf
    ? [...groupBy(found, ({ name }) => name).values()].map((all) => all.find(({ isSure }) => isSure) ?? all[0])
    : found;
}

function asks(text: string, at: number, place: string, name: string): boolean {
  const lead = text.slice(Math.max(0, at - 300), at);
  if (!place.startsWith("def")) return /\b(?:usefixtures|getfixturevalue|lazy_fixture|lf)\([^)]*$/.test(lead);
  const isAsker = /^def\s+test/.test(place) || /@[\w.]*(?:fixture|given|when|then)\b(?:(?!\bdef\b)[\s\S])*$/.test(lead);
  return isAsker && new RegExp(String.raw`[(,]\s*${name}\s*(?::[^=,)]*)?[,)]`).test(place);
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
