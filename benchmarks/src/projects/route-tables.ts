import path from "node:path";
import { applicationsDir } from "./application.ts";

interface RouteTable {
  readonly command: string;
  /** Gives `METHOD /path` for each route. The method is `*` where the table has none. */
  read(output: string): string[];
}

const script = (name: string): string => `'${path.join(applicationsDir, "route-tables", name)}'`;
const printed = (output: string): string[] => output.match(/^(?:[A-Z]+|\*) \/.*$/gm) ?? [];

/** How each application's framework lists its routes. */
export const routeTables: Readonly<Record<string, RouteTable>> = {
  django: { command: `python manage.py shell -c "exec(open(${script("django_table.py")}).read(), {})"`, read: printed },
  "express-jest": { command: `node ${script("express-table.cjs")}`, read: printed },
  fastapi: {
    command: `PYTHONPATH=src python -c 'from parcels.main import app; [print(m.upper(), p) for p, ms in app.openapi()["paths"].items() for m in ms]'`,
    read: printed,
  },
  flask: {
    command: "flask routes",
    read: (output) =>
      [...output.matchAll(/^\S+ +([A-Z, ]+?) +(\/\S*)/gm)].flatMap(([, methods = "", rule]) =>
        methods.split(", ").map((method) => `${method} ${rule}`),
      ),
  },
  nest: {
    // It logs its routes before it listens, and this preload ends it there.
    command: `nest build && node --import 'data:text/javascript,import net from "node:net"; net.Server.prototype.listen = () => process.exit()' dist/main.js`,
    read: (output) =>
      [...output.matchAll(/Mapped \{(.*), (\w+)\} route/g)].map(([, route, method]) => `${method} ${route}`),
  },
  next: {
    command: `next build && node -p 'Object.values(require("./.next/app-path-routes-manifest.json")).map((route) => "* " + route).join("\\n")'`,
    // Next.js adds pages for errors to every application.
    read: (output) => printed(output).filter((route) => !/^\* \/_(?:not-found|global-error)$/.test(route)),
  },
  sveltekit: {
    command: "vite build && cat .svelte-kit/output/server/manifest-full.js",
    read: (output) => [...output.matchAll(/\bid: "(\/[^"]*)"/g)].map(([, id]) => `* ${id}`),
  },
};
