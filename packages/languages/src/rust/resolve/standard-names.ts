import { type External, external, externalInstance, unknown, type Value, type Values } from "../../resolve/value.ts";

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

export const standardCrates = words("std core alloc proc_macro test");

const numbers = /^(?:[iu](?:8|16|32|64|128|size)|f(?:32|64)|number)$/;
const primitives = words("str bool char slice array tuple pointer dyn");
const prelude =
  words(`Option Some Result Ok Err Box Vec String ToString ToOwned Clone Copy Send Sync Sized Unpin Drop Fn
  FnMut FnOnce AsRef AsMut Into From TryInto TryFrom Default Iterator Extend IntoIterator FromIterator DoubleEndedIterator
  ExactSizeIterator PartialEq Eq PartialOrd Ord Future IntoFuture drop size_of size_of_val align_of align_of_val`);

/** Types that lead on to their first argument. */
const pointers = words(`Box Rc Arc Cow Pin Ref RefMut MutexGuard RwLockReadGuard RwLockWriteGuard ManuallyDrop LazyLock
  LazyCell Lazy AssertUnwindSafe`);
const borrowed: Readonly<Record<string, string>> = {
  String: "str",
  PathBuf: "Path",
  OsString: "OsStr",
  CString: "CStr",
};

/** What a pointer answers itself, before its target is asked. */
export const pointerMethods = words("clone as_ref as_mut deref deref_mut into fmt eq ne cmp partial_cmp hash");

/** What any type may have from a derive or from a trait of the standard library. */
const traitMethods =
  words(`clone clone_from default fmt eq ne cmp partial_cmp lt le gt ge max min clamp hash into try_into
  from try_from to_string to_owned borrow borrow_mut type_id into_iter write_fmt write_all write_char read_exact read_to_end
  read_to_string by_ref next size_hint count last nth step_by chain zip map for_each filter filter_map enumerate peekable
  skip_while take_while map_while skip take scan flat_map flatten fuse inspect collect partition fold try_fold try_for_each
  reduce all any find find_map position rposition max_by min_by max_by_key min_by_key rev unzip copied cloned cycle sum product`);
const numberMethods =
  /^(?:(?:checked|wrapping|saturating|overflowing|leading|trailing|count|rotate|swap|next)_\w+|(?:from|to)_(?:[lbn]e(?:_bytes)?|bits|str\w*|degrees|radians|ascii\w*)|is_(?:positive|negative|nan|\w*finite|\w*normal|(?:power|multiple|sign)_\w+|ascii\w*)|abs\w*|signum|pow[if]?|sqrt|cbrt|exp\w*|i?l(?:og|n)\w*|floor|ceil|round\w*|trunc|fract|a?(?:sin|cos|tan)\w*|hypot|recip|mul_add|(?:rem|div)_\w+|copysign|total_cmp|midpoint|add|sub|mul|div|rem|neg|not|MIN\w*|MAX\w*|BITS|EPSILON|NAN|\w*INFINITY)$/;
const otherMethods =
  /^(?:(?:as|to|into|is|from|with|get|split|trim|strip|sort|iter|unwrap|expect|map|try|push|pop|insert|remove|extend|copy|chunks|binary|or|and|ok|read|write|set|swap|dedup|retain|first|last|shrink|reserve|contains|replace|values|make|rsplit|fill|rotate|resize)(?:_\w+)?|new|len|capacity|clear|truncate|drain|append|join|concat|keys|entry|range|chars|char_indices|bytes|lines|parse|r?find|matches|starts_with|ends_with|repeat|reverse|windows|front|back|peek|err|xor|transpose|lock|flush|seek|send|recv|load|store|kind|display|exists|parent|extension|file_\w+|add|sub|offset|cast|index|finish|pad|upgrade|start|end|elapsed|deref|source|poll)$/;

export function inPrelude(name: string): Values | undefined {
  if (name === "None") return externalInstance("Option", unknown);
  return prelude.has(name) || numbers.test(name) || /^(?:str|bool|char)$/.test(name) ? external(name) : undefined;
}

/** A type of the standard library goes by its own name, however it is reached. Other libraries' keep their paths. */
export function externalMember(of: External, name: string): External {
  const isType = /^\p{Lu}/u.test(name) && isLibraryModule(of) && standardCrates.has(of.name.replace(/::.*/, ""));
  return { kind: "external", name: isType ? name : `${of.name}::${name}`, args: [] };
}

export function isLibraryModule(value: External): boolean {
  return !value.instance && /^[a-z]/.test(shortName(value)) && !numbers.test(value.name) && !primitives.has(value.name);
}

export function isStandard(type: Value): boolean {
  return type.kind === "external" && !type.name.includes("::");
}

export function shortName({ name }: External): string {
  return name.slice(name.lastIndexOf(":") + 1);
}

export function isNumber({ name }: External): boolean {
  return numbers.test(name);
}

/** Whether a library may give a type a member with some name. Of other libraries than the standard one, nothing is known. */
export function mayHaveMethod(type: Value, name: string): boolean {
  if (traitMethods.has(name)) return true;
  if (type.kind !== "external" || type.name === "dyn" || type.name === "tuple") return false;
  return !isStandard(type) || (isNumber(type) ? numberMethods : otherMethods).test(name);
}

/** What a library's type dereferences to. */
export function targetOf(type: External): Values | undefined {
  const name = shortName(type);
  if (pointers.has(name)) return type.args[0] ?? unknown;
  if (name === "Vec" || name === "array") return externalInstance("slice", type.args[0] ?? unknown);
  return Object.hasOwn(borrowed, name) ? externalInstance(borrowed[name] as string) : undefined;
}
