import path from "node:path";
import { directoryOf } from "@rie/model";
import { linkTo, moduleAt, textsOf } from "../links/targets.ts";
import { definePlugin } from "../plugin.ts";

export const nest = definePlugin({
  name: "NestJS",
  enabledBy: ["@nestjs/core", "@nestjs/common"],
  registers:
    /^(?:Get|Post|Put|Patch|Delete|All|Head|Options|Sse|Cron|Interval|Timeout|OnEvent|(?:Message|Event)Pattern|SubscribeMessage|Query|Mutation|Subscription|ResolveField|Process)$/,
  container: {
    decorators: ["Injectable", "Controller", "UseGuards", "UseInterceptors", "UsePipes", "UseFilters"],
    hooks:
      /^(?:(?:on|before|after)[A-Z]\w*|canActivate|intercept|transform|use|catch|validate|create\w+Options|log|error|warn|debug|verbose|fatal)$/,
  },
  /** The command starts `src/main`, unless its config names another folder or file. */
  *links(facts) {
    for (const [from, text] of textsOf(facts, /(?:^|\/)nest-cli\.json$/, /\{/)) {
      const roots = [...text.matchAll(/"sourceRoot"\s*:\s*"([^"]*)"/g)].map(([, root = ""]) => root);
      const named = [...text.matchAll(/(?<="entryFile"\s*:\s*")[^"]+/g)];
      for (const root of new Set(roots.length > 0 ? roots : ["src"])) {
        const base = path.posix.join(directoryOf(from), root);
        for (const { 0: name, index: start } of named) {
          const to = moduleAt(facts, path.posix.join(base, name));
          if (to) yield linkTo(facts, { from, start, text: name, base, isConfined: true }, to, "config");
        }
        const to = named.length === 0 && moduleAt(facts, path.posix.join(base, "main"));
        if (to) yield { from, to, kind: "convention", line: 1 };
      }
    }
  },
});
