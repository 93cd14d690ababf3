import { Router } from "../router.ts";
import type { Value } from "../trace/value.ts";
import { verbs, type WebFramework } from "../web-framework.ts";
import { addExport, applicationsOf, settingOf, urlOf } from "./file-routes.ts";

const serverFile = new RegExp(
  `^(?:layers/[^/]+/)?(?:src/)?server/(?:routes|(?=api/))/?(.*?)(?:\\.(${verbs.join("|")}))?(?:\\.(?:dev|prod))?\\.m?[jt]s$`,
);
const pageFile = /^(?:layers\/[^/]+\/)?(?:app\/|src\/)?pages\/(.*?)(?:\.(?:client|server))?\.(?:vue|[jt]sx)$/;

export const nuxt: WebFramework = {
  name: "nuxt",
  rules: { syntax: "brackets", takes: "specific", joins: "trimmed", lastSlash: "ignored" },
  async finish(tracer) {
    for (const { files, config } of applicationsOf(tracer, "nuxt", /^nuxt\.config\.\w+$/)) {
      const [server, pages] = [new Router(nuxt, "app", tracer), new Router(nuxt, "app", tracer)];
      server.prefix = (await settingOf(tracer, config, "app", "baseURL")).replace(/\/$/, "");
      pages.prefix = server.prefix;
      // Rules of their own keep the pages after every route of the server, however specific they are.
      pages.rules = pageRules;
      const middleware = files
        .filter(([, path]) => /^(?:src\/)?server\/middleware\//.test(path))
        .map(([file]): Value => ({ kind: "module", file }));
      for (const [file, path] of files) {
        const [, route, method = "ALL"] = serverFile.exec(path) ?? [];
        const name = route ?? pageFile.exec(path)?.[1];
        if (name === undefined) continue;
        const url = urlOf(name.replace(/(?:^|\/)index$/, ""));
        await addExport(
          tracer,
          route === undefined ? pages : server,
          route === undefined ? "GET" : method,
          url,
          file,
          "default",
          middleware,
        );
      }
    }
  },
};

const pageRules = { ...nuxt.rules };
