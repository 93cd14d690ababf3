import { libraries as go, buildable as goBuild } from "./go/library.ts";
import { jvmBuildables, jvmLibraries } from "./jvm/libraries.ts";
import type { Buildable, Library } from "./library.ts";
import { libraries as python, buildable as pythonBuild } from "./python/library.ts";
import { libraries as rust, buildable as rustBuild } from "./rust/library.ts";

export const libraries: readonly Library[] = [...python, ...go, ...rust, ...jvmLibraries];

export const buildables: readonly Buildable[] = [pythonBuild, goBuild, rustBuild, ...jvmBuildables];
