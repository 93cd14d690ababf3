import { groupBy } from "./group-by.ts";

/** Compares the public API of a later state of the index with the one that was read. */
export type CompareApi<Index> = (after: Index) => Promise<ApiComparison>;

export interface ApiComparison {
  /** The libraries that there are on either side, changed or not. Each tells whether a file ships with it. */
  readonly libraries: ReadonlyMap<string, (file: string) => boolean>;
  readonly changes: readonly ApiChange[];
  /** What could not be compared, in sentences. */
  readonly gaps: readonly string[];
}

/** Of one export. */
export interface ApiChange extends MemberChange {
  /** `path#name` of its declaration. That of a removed one is where it was. */
  readonly symbol: string;
  /** What users import it from. */
  readonly entry: string;
  readonly library: string;
  /** For a changed type: its members that differ, and those of the unexported types that it shows. */
  readonly members?: readonly MemberChange[] | undefined;
}

export interface MemberChange {
  readonly name: string;
  /** The unexported type that it belongs to or is, where it is no member of the export itself. */
  readonly of?: string | undefined;
  readonly change: "added" | "removed" | "changed";
  /** Whether code that used it may stop working. */
  readonly breaking: boolean;
  /** Why, unless it was removed. */
  readonly reason?: string | undefined;
  readonly before?: string | undefined;
  readonly after?: string | undefined;
}

/** How two versions of something differ. Nothing stands for no difference, and no `breaks` for a harmless one. */
export type Difference = { readonly breaks?: string | undefined } | undefined;

export function worstOf(differences: readonly Difference[]): Difference {
  return differences.find((one) => one?.breaks) ?? differences.find(Boolean);
}

/** What stands for one name on each side tells the kind of change. */
export function changeOf(
  name: string,
  before: string | undefined,
  after: string | undefined,
  reason?: string,
): MemberChange {
  if (after === undefined) return { name, change: "removed", breaking: true, before };
  const verdict = { breaking: reason !== undefined, ...(reason && { reason }) };
  return before === undefined
    ? { name, change: "added", ...verdict, after }
    : { name, change: "changed", ...verdict, before, after };
}

/** A type with the members that differ, as if it had no others. */
export function changeWithMembers(
  own: MemberChange,
  members: readonly MemberChange[],
): MemberChange & Pick<ApiChange, "members"> {
  if (members.length === 0) return own;
  const worst = members.find(({ breaking }) => breaking);
  const reason = own.reason ?? (worst && `${worst.name}: ${worst.reason ?? "it is gone"}`);
  const text = (side: "before" | "after"): string => {
    const [direct, shown] = [
      members.filter(({ of }) => of === undefined),
      members.filter(({ of }) => of !== undefined),
    ];
    const braced = (some: readonly MemberChange[]): string =>
      `{ ${[...some.flatMap((member) => member[side] ?? []).slice(0, 5), "…"].join("; ")} }`;
    const others = [...groupBy(shown, ({ of }) => of)].map(([type, some]) =>
      some[0].name === type ? some[0][side] : `${type} ${braced(some)}`,
    );
    return [direct.length > 0 ? `${own[side]} ${braced(direct)}` : own[side], ...others].join(", with ");
  };
  return { ...changeOf(own.name, text("before"), text("after"), reason), members };
}
