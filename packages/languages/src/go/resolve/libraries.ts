import { type External, external, externalInstance, unknown, type Values } from "../../resolve/value.ts";

const opaqueName = "a library's type";

/** Types are static, and a library cannot import its user: what it gives is its own, unless it is generic. */
export const opaque: Values = externalInstance(opaqueName);

/** The standard packages and functions whose results depend on their arguments' types. */
const generic =
  /^(?:slices|maps|cmp|iter|unique|weak)\.|^(?:sync\.OnceValues?|sync\/atomic\.Pointer|database\/sql\.Null|errors\.AsType|reflect\.TypeAssert|math\/rand\/v2\.N|unsafe\.Slice\w*)$/;

export function memberOfLibrary(receiver: External, name: string): Values {
  if (receiver.args.some(mayBeOurs))
    return [
      { kind: "external", name: `${receiver.name}.${name}`, args: [], receiver: { ...receiver, instance: true } },
    ];
  return receiver.instance ? opaque : external(`${receiver.name}.${name}`);
}

/** Something taken from a library's value: an element, or one of several results. */
export function partOfLibrary(whole: External): Values {
  return whole.args.some(mayBeOurs) ? unknown : opaque;
}

export function resultOfLibrary(callee: External, args: () => readonly Values[]): Values {
  const { name, receiver } = callee;
  if (receiver?.kind === "external")
    return /^sync\/atomic\.Pointer\.(?:Load|Swap)$/.test(name) ? (receiver.args[0] ?? unknown) : unknown;
  const isStandard = !/^[^/]*\.[^/]*\//.test(name);
  if (isStandard && !generic.test(name)) return opaque;
  return [...callee.args, ...args()].some(mayBeOurs) ? unknown : opaque;
}

function mayBeOurs(values: Values): boolean {
  return values.some((value) => value.kind !== "external" || value.args.some(mayBeOurs));
}
