const reserved = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof undefined var void while with yield`.split(/\s+/),
);

/** Why `name` cannot take the place of `old`. A member may be called by a reserved word. */
export function nameFault(old: string, name: string, isMember: boolean): string | undefined {
  if (!/^#?[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(name))
    return `"${name}" is not an identifier. Give only the new name, without its owner or path.`;
  if (old.startsWith("#") !== name.startsWith("#"))
    return `A rename cannot add or drop the # of a private name. Choose a name ${old.startsWith("#") ? "with" : "without"} it.`;
  const isReserved = isMember ? /^(?:#?constructor|__proto__)$/.test(name) : reserved.has(name);
  return isReserved ? `"${name}" is a reserved word. Choose another name.` : undefined;
}
