import type { Tracer } from "../trace/tracer.ts";
import type { ClassValue, Value } from "../trace/value.ts";
import { verbs } from "../web-framework.ts";

/** What the generic views of Django and its REST framework serve, by a part of their names. */
const generic: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^rest_framework.*\.\w*(?:List|Retrieve)\w*APIView$/, ["get"]],
  [/^rest_framework.*\.\w*Create\w*APIView$/, ["post"]],
  [/^rest_framework.*\.\w*Update\w*APIView$/, ["put", "patch"]],
  [/^rest_framework.*\.\w*Destroy\w*APIView$/, ["delete"]],
  [/^django.*\.(?:Template|List|Detail|\w*Archive\w*)View$/, ["get"]],
  [/^django.*\.(?:Form|Create|Update|Login)View$/, ["get", "post", "put"]],
  [/^django.*\.DeleteView$/, ["get", "post", "delete"]],
];

/** The HTTP methods of a view's class, each with the member that serves it, or with the class where a library's base does. */
export async function handlersOfView(view: ClassValue, tracer: Tracer): Promise<[method: string, handler: Value][]> {
  const bases = (await tracer.members.lineOf(view)).flatMap((base) => (base.kind === "library" ? base.name : []));
  const inherited = generic.flatMap(([name, methods]) => (bases.some((base) => name.test(base)) ? methods : []));
  const handlers: [string, Value][] = [];
  for (const verb of verbs) {
    const member = await memberOfView(view, verb, tracer);
    if (member ?? inherited.includes(verb)) handlers.push([verb, member ?? view]);
  }
  const isKnown = (base: string): boolean =>
    /(?:Mixin|\.(?:Method|API|GenericAPI)?View|\.Resource|^object)$/.test(base) ||
    generic.some(([name]) => name.test(base));
  return handlers.length > 0 && bases.every(isKnown) ? handlers : [...handlers, ["all", view]];
}

export async function memberOfView(view: ClassValue, name: string, tracer: Tracer): Promise<Value | undefined> {
  const member = await tracer.members.inClass(view, name);
  return member?.kind === "function" ? { ...member, view } : undefined;
}
