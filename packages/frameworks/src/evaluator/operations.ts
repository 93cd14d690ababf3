// What JavaScript's operators do to values of which a part may be unknown.
import {
  arrayAt,
  constantAt,
  eitherAt,
  isUnknown,
  objectAt,
  optionsOf,
  type Place,
  placeOf,
  stringAt,
  unknownAt,
  type Value,
  type ValueOf,
} from "./value.ts";

const maxLength = 10_000;
const maxCombinations = 32;

/** Nothing, when it could be either. */
export function truthOf(value: Value): boolean | undefined {
  const truths = optionsOf(value).map((option) => {
    if (isUnknown(option)) return undefined;
    return "value" in option ? Boolean(option.value) : true;
  });
  return truths.every((truth) => truth === truths[0]) ? truths[0] : undefined;
}

export function memberOf(owner: Value, key: string | undefined, place: Place): Value {
  const members = optionsOf(owner).map((option): Value => {
    if (key === undefined) return unknownAt(place);
    if (option.kind === "external")
      return { ...placeOf(place), kind: "external", name: key === "default" ? option.name : `${option.name}.${key}` };
    // The evaluator's URLs are strings.
    if (option.kind === "string" && option.value.startsWith("file://") && /^(?:pathname|href)$/.test(key))
      return stringAt(place, option.value.slice(key === "href" ? 0 : "file://".length), [option]);
    if (option.kind === "array" && !option.items.some(isUnknown)) return option.items[Number(key)] ?? unknownAt(place);
    if (option.kind === "constant") return constantAt(place, undefined);
    if (option.kind !== "object") return unknownAt(place);
    return option.properties.get(key) ?? (option.hidden.length > 0 ? unknownAt(place) : constantAt(place, undefined));
  });
  return eitherAt(place, members);
}

export function setMember(owner: Value, key: string | undefined, value: Value, isDoubtful: boolean): void {
  for (const option of optionsOf(owner)) {
    if (option.kind !== "object") continue;
    const old = key !== undefined && isDoubtful ? option.properties.get(key) : undefined;
    if (key === undefined) option.hidden.push(unknownAt(value));
    else option.properties.set(key, old ? eitherAt(value, [old, value]) : value);
  }
}

export function spreadInto(target: ValueOf<"object">, source: Value): void {
  const options = optionsOf(source);
  for (const option of options) {
    if (isUnknown(option)) target.hidden.push(option);
    if (option.kind !== "object") continue;
    for (const [key, value] of option.properties) setMember(target, key, value, options.length > 1);
    target.hidden.push(...option.hidden.filter((part) => !target.hidden.includes(part)));
  }
}

/** As `mergeConfig` and `webpack-merge` do: objects are merged at every depth, and lists are joined. */
export function merged(base: Value, override: Value, depth = 0): Value {
  const place = placeOf(override);
  if (base.kind === "array" && override.kind === "array" && base.items.length < maxLength)
    return arrayAt(place, [...base.items, ...override.items]);
  if (override.kind === "string" || override.kind === "constant") return override;
  if (base.kind !== "object" || override.kind !== "object" || depth > 5) return eitherAt(place, [override, base]);
  const result = objectAt(place, base.properties);
  result.hidden.push(...new Set([...base.hidden, ...override.hidden]));
  for (const [key, value] of override.properties) {
    const old = base.properties.get(key);
    result.properties.set(key, old ? merged(old, value, depth + 1) : value);
  }
  return result;
}

/** A string that is made of others, once for each way in which they can turn out. It is unknown if one of them is. */
export function fromStrings(
  place: Place,
  parts: readonly Value[],
  make: (texts: string[]) => string | undefined,
): Value {
  let combinations: Value[][] = [[]];
  for (const part of parts) {
    combinations = combinations.flatMap((start) => optionsOf(part).map((option) => [...start, option]));
    if (combinations.length > maxCombinations) return unknownAt(place);
  }
  const results = combinations.map((combination) => {
    const texts = combination.flatMap((part) => ("value" in part ? [String(part.value)] : []));
    const text = texts.length === combination.length ? make(texts) : undefined;
    return text === undefined || text.length > maxLength ? unknownAt(place) : stringAt(place, text, combination);
  });
  return eitherAt(place, results);
}
