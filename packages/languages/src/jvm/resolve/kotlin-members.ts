import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { external, instancesOf, isFunction, named, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Expression, Use } from "../../syntax/expression.ts";
import { has, isExtension, isJava, isReference } from "./declared.ts";
import { ancestorsOf, standardDeclares } from "./hierarchy.ts";
import type { Imports } from "./imports.ts";
import { extensionsAt, membersOn, on } from "./kotlin-candidates.ts";
import { KotlinSearch } from "./kotlin-search.ts";
import { libraryMember, standardMember } from "./library.ts";
import { inSpace, membersOf } from "./members.ts";
import { isNullable, mayBeNull } from "./nullability.ts";
import { nameOf } from "./standard.ts";
import { asValues } from "./values.ts";

/** What `a.b` means in Kotlin code. A member comes before every extension. */
export function kotlinMember(resolver: Resolver, imports: Imports, given: Value, use: Use, unit: Unit): Values {
  const isGetter = given.kind === "declared" && isFunction(given.declaration);
  const [receiver = given] = isGetter ? asValues(resolver, [given]) : [];
  if (use.space === "type") return nestedType(resolver, receiver, use, unit);
  if (use.detail === "key") return namedArgument(resolver, receiver, use);

  const search = new KotlinSearch(resolver, use, unit);
  if (search.offer(membersOn(resolver, receiver, use, unit)))
    return [...search.found(), ...forNull(resolver, imports, receiver, use, unit)];
  const held = search.isEmpty ? heldExtensions(resolver, use, unit) : [];
  if (held.length > 0) return held;
  for (const level of extensionsAt(resolver, imports, use, unit))
    if (search.offer(extending(receiver, level, use))) break;
  if (receiver.kind === "unknown") return [...search.found(), ...unknown];

  const isStandard = standardMember(resolver, receiver, use, unit) !== undefined;
  const library = libraryMember(resolver, receiver, use, unit);
  if (!search.isEmpty) {
    const isHidden = search.found().some(isExtension) && standardDeclares(resolver, receiver, use.name);
    return isHidden || (isStandard && search.isRivalled) ? [...search.found(), ...library] : search.found();
  }
  if (isStandard || use.detail === "operator") return library;
  const isInherited = ancestorsOf(resolver, receiver).some(
    (one) => one.kind === "external" && nameOf(one) !== "Object",
  );
  return [...search.misfits(), ...(isInherited ? library : unknown)];
}

function nestedType(resolver: Resolver, receiver: Value, use: Use, unit: Unit): Values {
  const nested = inSpace(membersOf(resolver, receiver, use.name, unit), use);
  if (nested.length > 0) return nested;
  return receiver.kind === "external" ? libraryMember(resolver, receiver, use, unit) : unknown;
}

/** It is a use of a property only where the constructor's parameter declares that, or of an annotation's element. */
function namedArgument(resolver: Resolver, receiver: Value, use: Use): Values {
  if (receiver.kind === "unknown") return unknown;
  const isAbove = receiver.kind === "instance" && receiver.above;
  const created = ancestorsOf(resolver, receiver)[isAbove ? 1 : 0];
  const own = created?.kind === "instance" ? created.type.unit.named(created.type.inner, use.name) : [];
  const found = own.filter((one) => has(one, "parameter") || (isJava(one.unit) && one.kind === "method"));
  return found.length > 0 ? on(receiver, named(found)) : external(use.name);
}

/** `Type::name` takes an instance, and a library's `Type.name` only an extension of `Type.Companion`. */
function extending(receiver: Value, extensions: Values, use: Use): Values {
  const isLibraryType =
    receiver.kind === "external" && !receiver.instance && /(?:^|\.)[A-Z]\w*[a-z]\w*$/.test(receiver.name);
  if (isReference(use) && (isLibraryType || receiver.kind === "declared"))
    return on(instancesOf([receiver])[0] ?? receiver, extensions);
  const isOfCompanion = (one: Value): boolean => {
    const type = extendedBy(one);
    return type?.kind === "member" && type.name === "Companion";
  };
  return on(receiver, isLibraryType ? extensions.filter(isOfCompanion) : extensions);
}

/** On a value that may be null, a member is passed over for an extension that takes null. */
function forNull(resolver: Resolver, imports: Imports, receiver: Value, use: Use, unit: Unit): Values {
  if (use.kind !== "member" || use.role !== "call" || !mayBeNull(resolver, use.of, unit)) return [];
  if (use.name === "toString" || use.name === "hashCode") return external(use.name);
  const search = new KotlinSearch(resolver, use, unit);
  for (const level of extensionsAt(resolver, imports, use, unit)) {
    const takingNull = level.filter((one) => isNullable(extendedBy(one)));
    if (search.offer(on(receiver, takingNull))) break;
  }
  return search.found();
}

function extendedBy(extension: Value): Expression | undefined {
  return extension.kind === "declared" ? extension.declaration.parameters?.[0]?.type : undefined;
}

/** `a.f()` where `f` is a variable of the file that holds an extension. */
function heldExtensions(resolver: Resolver, use: Use, unit: Unit): Values {
  if (use.role !== "call") return [];
  const holdsOne = ({ type, space, unit: home }: Declared): boolean =>
    space === "value" && type !== undefined && nameOf(resolver.typeOf(type, home)[0]) === "extension";
  const namesInFile = (): Set<string> => new Set(unit.declarations.filter(holdsOne).map(({ name }) => name));
  if (!resolver.memo.get(unit.declarations, new Set(), namesInFile).has(use.name)) return [];
  const found = resolver.lookUp({ ...use, kind: "name", role: "read", space: "value" }, unit) ?? [];
  return found.filter((one) => one.kind === "declared" && holdsOne(one.declaration));
}
