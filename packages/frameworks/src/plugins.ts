import { angular } from "./conventions/angular.ts";
import { conventions } from "./conventions/conventions.ts";
import { django } from "./conventions/django.ts";
import { nest } from "./conventions/nest.ts";
import { namedComponents, openPackages } from "./conventions/open-modules.ts";
import { pythonTools } from "./conventions/python-tools.ts";
import { spring } from "./conventions/spring.ts";
import { storybook } from "./conventions/storybook.ts";
import { builtImports } from "./links/built-imports.ts";
import { computedPaths } from "./links/computed-paths.ts";
import { configPaths } from "./links/config-paths.ts";
import { goEmbed, rustIncludes } from "./links/embedded-files.ts";
import { markdownPages } from "./links/markdown-pages.ts";
import { pages } from "./links/pages.ts";
import { platformTwins } from "./links/platform-twins.ts";
import { pythonPaths } from "./links/python-paths.ts";
import { scriptPaths } from "./links/script-paths.ts";
import { templates } from "./links/templates.ts";
import { wrappers } from "./links/wrappers.ts";
import type { Plugin } from "./plugin.ts";
import { testRunners } from "./runners/plugin.ts";

/** Where two give the same link, the earlier one's counts, so the general rules come last. */
export const plugins: readonly Plugin[] = [
  ...conventions,
  django,
  nest,
  angular,
  ...pythonTools,
  spring,
  storybook,
  namedComponents,
  openPackages,
  wrappers,
  testRunners,
  platformTwins,
  templates,
  goEmbed,
  rustIncludes,
  pages,
  markdownPages,
  builtImports,
  pythonPaths,
  scriptPaths,
  configPaths,
  computedPaths,
];

export type { FileSet } from "./file-sets/file-set.ts";
export { fileSetsOf } from "./file-sets/file-sets.ts";
export { isWhole } from "./links/targets.ts";
