import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../../../fixtures/repository.ts";
import { applications } from "./applications.fixture.ts";

test("routes are traced in every framework, matched in its order, and used by explore and impact", async () => {
  const repository = await open(createRepository(applications));
  const { routes = [] } = await repository.call("find_routes", { limit: 0 });
  const key = (name: string): string => name.slice(name.indexOf("#") + 1);
  const lines = routes.map(
    ({ framework, method, path, handler, middleware }) =>
      `${framework} ${method} ${path} ${[...middleware, handler].map(key).join(" > ")}`,
  );
  expect.soft(lines.join("\n")).toMatchInlineSnapshot(`
    "express GET /api/users express.json > list
    express GET /api/users/:id express.json > signedIn > show
    express PUT /api/users/:id express.json > signedIn > update
    express GET /api/users/me express.json > signedIn > show
    express GET /health express.json > default
    express GET <unknown>/stats express.json > Stats.show
    express GET <unknown>/old/stats express.json > Stats.show
    express GET /about express.json > express/app.js
    express GET /terms express.json > express/app.js
    express GET /files/\\d+$ express.json > express/app.js
    fastapi GET /fa/v1/items/{id} token > one
    fastapi GET /fa/v1/items/new token > new
    fastify GET /ping fastify/app.ts
    fastify GET /v1/pets/:id auth > one
    fastify GET /v1/pets/mine mine
    fastify POST /v1/pets/mine mine
    fastify GET /shops/:id shop
    hono GET /h/posts/:id{[0-9]+} edit
    hono DELETE /h/posts/:id{[0-9]+} edit
    hono PUT /h/posts/all edit
    koa GET /k/cats/:id cat
    nest PUT /n/v2/shop/books/:id Member > Books.update
    nest GET /v1/shop/books/health Checked.health
    axum GET /r/todos/{id} auth > one
    axum DELETE /r/todos/{id} auth > remove
    axum POST /r/todos router
    flask GET /static/<path:filename> create_app
    flask GET /f/in/pictures/<path:filename> inner
    flask DELETE /f/in/ Item.delete
    flask GET /f/<name> flask_login.login_required > named
    flask POST /f/<name> flask_login.login_required > named
    flask GET /f/<int:id> numbered
    net/http ALL /g/ Any
    net/http GET /g/in/{id} Any
    chi GET /c/keys/{key:[a-z]+} Auth > Any
    gin PUT /v1/users/:id Auth > Server.update
    next GET /x/[...rest] Rest
    next GET /x/api/[id] middleware > handle
    next PUT /x/api/[id] middleware > PUT
    next ALL /x/api/old middleware > old
    nuxt DELETE /api/notes/[id] default
    nuxt ALL /feed default
    sveltekit POST /login actions
    sveltekit POST /[[lang]]/votes POST
    django ALL /admin/<unknown> urlpatterns
    django POST /d/<int:pk>/ book
    django GET /d/year/(?P<year>[0-9]{4})/$ Year.get
    django GET /d/api/beds/ Beds
    django GET /d/api/beds/<pk>/ Beds
    django POST /d/api/beds/<pk>/make/ Beds.make
    spring PUT /s/m/api/owners/{id} Owners.update
    spring PUT /s/m/api/owners/me Owners.update
    spring GET /s/m/api/owners Owners.list
    spring GET /s/m/vets/all/{id} Vets.one
    express POST <unknown>/forgotten forgotten
    nest GET <unknown>/lost Lost.all"
  `);

  const serving = async (scope: string, url: string) =>
    (await repository.call("find_routes", { scope, url })).routes?.map(({ path }) => path);
  const requests: [scope: string, request: string, paths: string[]][] = [
    ["express", "GET http://localhost:3000/API/users/me/?a=1", ["/api/users/:id", "/api/users/me"]],
    ["express", "GET /files/12", ["/files/\\d+$"]],
    ["express", "GET /any/where/stats", ["<unknown>/stats"]],
    ["express", "GET /any/old/stats", ["<unknown>/old/stats", "<unknown>/stats"]],
    ["fastify", "GET /v1/pets/mine", ["/v1/pets/mine", "/v1/pets/:id"]],
    ["hono", "GET /h/posts/abc", []],
    ["hono", "HEAD /h/posts/12", ["/h/posts/:id{[0-9]+}"]],
    ["next", "GET /x/api/old", ["/x/api/old", "/x/api/[id]", "/x/[...rest]"]],
    ["next", "GET /x", []],
    ["sveltekit", "POST /votes", ["/[[lang]]/votes"]],
    ["flask", "GET /f/7", ["/f/<int:id>", "/f/<name>"]],
    ["fastapi", "GET /fa/v1/items/new", ["/fa/v1/items/{id}", "/fa/v1/items/new"]],
    ["django", "GET /d/year/2020/", ["/d/year/(?P<year>[0-9]{4})/$"]],
    ["django", "POST /d/x/", []],
    ["go", "GET /g/in/7", ["/g/in/{id}", "/g/"]],
    ["go", "GET /c/keys/7", []],
    ["spring", "PUT /s/m/api/owners/me", ["/s/m/api/owners/me", "/s/m/api/owners/{id}"]],
  ];
  for (const [scope, request, paths] of requests) expect.soft(await serving(scope, request), request).toEqual(paths);
  expect
    .soft((await repository.answer("find_routes", { url: "/api/users/7", method: "patch" })).text)
    .toMatchInlineSnapshot(`
      "None of 56 routes serves PATCH /api/users/7.
      Similar:
        GET /api/users/:id  express/controller.js#show (express/users.js:7, after express.json, signedIn)
        PUT /api/users/:id  express/controller.js#update (express/users.js:7, after express.json, signedIn)
      Note: 10 packages not installed, so types from there are unknown (@fastify/autoload, @koa/router, @nestjs/common, …)."
    `);
  await expect(repository.call("find_routes", { method: "/api" })).rejects.toThrow("no HTTP method");

  const explored = await repository.call("explore", { question: "Which handler serves PUT /api/users/7?" });
  expect
    .soft(explored.symbols?.map(({ symbol }) => symbol))
    .toEqual(["express/controller.js#update", "express/store.js#save"]);

  const impact = await repository.call("analyze_impact", { target: "express/store.js#save" });
  expect.soft(impact.routes?.map(({ method, path }) => `${method} ${path}`)).toEqual(["PUT /api/users/:id"]);
  expect
    .soft(
      impact.tests
        ?.filter(({ reason }) => reason.startsWith("requests"))
        .map(({ file, reason }) => `${file} ${reason}`),
    )
    .toEqual(["express/update.test.js requests PUT /api/users/:id → update → save"]);

  writeFiles(repository.root, { "express/settings.js": `exports.API = "/v2";` });
  expect(await serving("express", "PUT /v2/users/7")).toEqual(["/v2/users/:id"]);
});

test("explore shows a route behind an unknown prefix beside a catch-all, whatever follows the address", async () => {
  const repository = await open(
    createRepository({
      "package.json": JSON.stringify({ dependencies: { express: "4" } }),
      "app.js": `const express = require("express");
const app = express();
const api = express.Router();
api.get("/push/:token", function push() {});
app.use(process.env.PREFIX, api);
app.get("*", function page() {});`,
    }),
  );
  const paths = async (question: string) =>
    (await repository.call("explore", { question })).routes?.map(({ path }) => path);

  expect(await paths("Why does GET /api/push/abc fail?")).toEqual(["/*", "<unknown>/push/:token"]);
  expect(await paths("What serves GET /about...?")).toEqual(["/*"]);
  expect(await paths(`page\n<!-- GET /${".".repeat(190_000)}a -->`)).toEqual(["/*"]);
});
