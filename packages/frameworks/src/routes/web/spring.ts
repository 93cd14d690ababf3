import { isInside } from "@rie/model";
import { joinPaths, unknownPart } from "../paths.ts";
import { Router } from "../router.ts";
import type { Tracer } from "../trace/tracer.ts";
import {
  type ClassValue,
  type FunctionValue,
  type LibraryValue,
  methodsOf,
  textsOf,
  type Value,
} from "../trace/value.ts";
import { argument, type WebFramework } from "../web-framework.ts";

const mapping = /^org\.springframework\..*\.(Request|Get|Post|Put|Patch|Delete)Mapping(?:\(\))?$/;
const controller = /^org\.springframework\..*\.(?:Rest)?Controller(?:\(\))?$/;

export const spring: WebFramework = {
  name: "spring",
  rules: { syntax: "braces", takes: "fewest", joins: "kept" },
  traced: { imports: /^org\.springframework\.(?:web\.bind\.annotation|stereotype)\b/, signs: /Controller\b|Mapping\b/ },
  async finish(tracer) {
    const configs = tracer.facts.files.filter((file) =>
      /(?:^|\/)src\/main\/resources\/(?:config\/)?application[^/]*\.(?:properties|ya?ml)$/.test(file),
    );
    for (const type of [...tracer.classes]) {
      if (tracer.facts.isTest(type.scope.file) || !(await annotationOf([type], controller, tracer))) continue;
      const app = new Router(spring, "app", tracer);
      const own = configs.filter((file) => isInside(type.scope.file, file.replace(/\/resources\/.*/, "")));
      const texts = own.map((file) => tracer.facts.text(file) ?? "");
      app.prefix = prefixSettings.map((setting) => prefixIn(texts, setting)).join("");
      await addController(app, type, tracer);
    }
  },
};

/** A class and its methods take their mappings from a base or an interface, unless they have their own. */
async function addController(app: Router, type: ClassValue, tracer: Tracer): Promise<void> {
  const line = (await tracer.members.lineOf(type)).filter((one) => one.kind === "class");
  const outer = await annotationOf(line, mapping, tracer);
  const methods = await tracer.members.methodsOf(type);
  for (const method of methods) {
    const own = await annotationOf([method], mapping, tracer);
    if (!own) continue;
    const override = methods.find(({ term, owner }) => term.name === method.term.name && owner !== method.owner);
    const handler = override && methods.indexOf(override) < methods.indexOf(method) ? override : method;
    if (handler !== method && (await annotationOf([handler], mapping, tracer))) continue;
    const verb = mapping.exec(own.name)?.[1] ?? "Request";
    const verbs =
      verb === "Request" ? methodsOf(argument(own, "method") ?? (outer && argument(outer, "method")), ["ALL"]) : [verb];
    const place = own.place?.file === method.scope.file ? own.place : { file: method.scope.file, at: method.term.at };
    for (const prefix of pathsOf(outer))
      for (const path of pathsOf(own)) app.route(verbs, joinPaths(prefix, path, spring.rules), handler, place);
  }
}

function pathsOf(annotation: LibraryValue | undefined): string[] {
  const given: Value | undefined =
    annotation &&
    (argument(annotation, "value") ?? argument(annotation, "path") ?? { kind: "list", items: [...annotation.args] });
  return textsOf(given).map(withoutPlaceholders);
}

/** The first that one of some declarations has, also through an annotation of the repository's own. */
async function annotationOf(
  targets: readonly (ClassValue | FunctionValue)[],
  name: RegExp,
  tracer: Tracer,
): Promise<LibraryValue | undefined> {
  const all = new Set(targets);
  for (const target of all) {
    for (const one of await tracer.calls.decoratorsOf(target)) {
      if (one.kind === "library" && name.test(one.name)) return one;
      const type = one.kind === "record" ? one.type : one;
      if (type?.kind === "class") all.add(type);
    }
  }
  return undefined;
}

/** The application's path, and then that of its dispatcher. */
const prefixSettings = [
  /^\s*(?:server\.)?(?:servlet\.)?context-?path\s*[:=]\s*["']?([^\s"'#]*)/gim,
  /^\s*(?:spring\.)?(?:mvc[.:]\s*servlet[.:]\s*path|webflux[.:]\s*base-?path)\s*[:=]\s*["']?([^\s"'#]*)/gim,
];

/** Unknown where profiles differ. */
function prefixIn(configs: readonly string[], setting: RegExp): string {
  const paths = new Set(
    configs.flatMap((text) => [...text.matchAll(setting)].map(([, path = ""]) => path.replace(/\/$/, ""))),
  );
  return paths.size > 1 ? unknownPart : withoutPlaceholders([...paths][0] ?? "");
}

function withoutPlaceholders(path: string): string {
  return path.replace(/[$#]\{[^}]*\}/g, unknownPart);
}
