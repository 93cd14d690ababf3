import type { Healer } from "./heal.ts";
import { missingImport } from "./imports/missing-import.ts";
import { missingOverride, promiseType, typeOnly } from "./keywords.ts";
import { missingAsync } from "./missing-async.ts";
import { missingMembers } from "./placeholders/missing-members.ts";
import { missingObjectProperties } from "./placeholders/missing-properties.ts";

/** Fixes that add only what the code already implies. */
export const safeHealers: readonly Healer[] = [missingImport, missingAsync, missingOverride, promiseType, typeOnly];

/** Fixes that insert placeholders, which someone must fill in. */
export const placeholderHealers: readonly Healer[] = [missingObjectProperties, missingMembers];
