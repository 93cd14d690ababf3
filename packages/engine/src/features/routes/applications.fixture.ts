// One repository with an application for each framework, each in the folder of its name. Nothing is installed.

const dependsOn = (...names: string[]): string =>
  JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "*"])) });

export const applications: Record<string, string> = {
  "tsconfig.json": JSON.stringify({
    compilerOptions: { module: "preserve", allowJs: true, experimentalDecorators: true, lib: ["es5"], types: [] },
  }),

  "express/package.json": dependsOn("express"),
  "express/app.js": `const express = require("express");
const { API } = require("./settings");
const app = (module.exports = express());
app.use(express.json());
app.use(\`\${API}/users\`, require("./users"));
require("./health")(app);
app.use(process.env.ADMIN, require("./admin.ts").createAdmin());
for (const [path, name] of [["/about", "a"], ["/terms", "t"]]) app.get(path, (request, response) => response.send(name));
app.get(/^\\/files\\/\\d+$/, () => {});
app.get("env");
new Map().get("/cache", () => {});`,
  "express/settings.js": `exports.API = "/api";`,
  "express/health.js": `module.exports = (app) => { app.get("/health", () => {}); };`,
  "express/users.js": `const router = require("express").Router();
const users = require("./controller");
const wrap = (handler) => (request, response, next) => handler(request, response).catch(next);
function signedIn() {}
router.get("/", users.list);
router.use(signedIn);
router.route("/:id").get(wrap(users.show)).put(users.update);
router.get("/me", users.show);
module.exports = router;`,
  "express/controller.js": `const { save } = require("./store");
exports.list = () => {};
exports.show = () => {};
exports.update = () => save();`,
  "express/store.js": "exports.save = () => {};",
  "express/admin.ts": `import { Router } from "express";
class Base { router = Router(); constructor(private path: string) {} }
class Stats extends Base {
  constructor() { super("/stats"); for (const path of [this.path, "/old/stats"]) this.router.get(path, this.show.bind(this)); }
  show() {}
}
export function createAdmin() { return new Stats().router; }
export function forgotten(router: Router) { router.post("/forgotten", () => {}); }`,
  "express/update.test.js": `it("updates", () => api.put(\`/api/users/\${id}\`));`,
  "express/list.test.js": `it("lists", () => api.get("/api/users"));`,

  "fastify/app.ts": `import Fastify from "fastify";
import fp from "fastify-plugin";
import autoload from "@fastify/autoload";
import { join } from "node:path";
import pets from "./pets";
const app = Fastify();
app.register(fp(async (shared) => { shared.get("/ping", () => {}); }), { prefix: "/ignored" });
await app.register(pets, { prefix: "/v1/pets" });
app.register(autoload, { dir: join(__dirname, "routes") });`,
  "fastify/pets.ts": `function one() {}
function mine() {}
function auth() {}
export default async function pets(app) {
  app.get("/:id", { preHandler: [auth] }, one);
  app.route({ method: ["GET", "POST"], url: "/mine", handler: mine });
}`,
  "fastify/routes/shops/_id/index.ts": `export default async function shop(app) { app.get("/", () => {}); }`,

  "hono/app.ts": `import { Hono } from "hono";
import { posts } from "./posts";
const app = new Hono().basePath("/h");
app.route("/posts", posts);
export default app;`,
  "hono/posts.ts": `import { Hono } from "hono";
const edit = () => {};
export const posts = new Hono().get("/:id{[0-9]+}", edit).delete(edit).on(["PUT"], "/all", edit);`,

  "koa/app.js": `import Koa from "koa";
import Router from "@koa/router";
const [api, cats] = [new Router({ prefix: "/k" }), new Router()];
function cat() {}
cats.get("cat", ["/:id"], cat);
api.use("/cats", cats.routes(), cats.allowedMethods());
new Koa().use(api.routes());`,

  "nest/main.ts": `import { VersioningType } from "@nestjs/common";
import { NestFactory } from "@nestjs/core";
import { AppModule } from "./app.module";
async function bootstrap() {
  const app = await NestFactory.create(AppModule);
  app.setGlobalPrefix("n", { exclude: ["shop/books/health"] });
  app.enableVersioning({ type: VersioningType.URI, defaultVersion: "1" });
}
void bootstrap();`,
  "nest/app.module.ts": `import { Module } from "@nestjs/common";
import { RouterModule } from "@nestjs/core";
import { Books } from "./books";
@Module({ controllers: [Books] })
class Shop {}
@Module({ imports: [Shop, RouterModule.register([{ path: "shop", module: Shop }])] })
export class AppModule {}`,
  "nest/books.ts": `import { Controller, Get, Put as Replace, UseGuards, Version } from "@nestjs/common";
enum Paths { books = "books" }
class Member {}
class Checked { @Get("health") health() {} }
@Controller(Paths.books)
export class Books extends Checked {
  @UseGuards(Member) @Version("2") @Replace(":id")
  update() {}
}
@Controller("lost")
export class Lost { @Get() all() {} }`,

  "next/package.json": dependsOn("next"),
  "next/next.config.mjs": `import withMdx from "@next/mdx"; export default withMdx()({ basePath: "/x" });`,
  "next/app/(shop)/[...rest]/page.tsx": "export default function Rest() {}",
  "next/app/api/[id]/route.ts": "function handle() {}\nexport { handle as GET };\nexport const PUT = () => {};",
  "next/app/_private/page.tsx": "export default function Hidden() {}",
  "next/pages/api/old.ts": "export default function old() {}",
  "next/middleware.ts": `export function middleware() {}\nexport const config = { matcher: "/api/:path*" };`,

  "nuxt/package.json": dependsOn("nuxt"),
  "nuxt/server/api/notes/[id].delete.ts": "export default defineEventHandler(() => {});",
  "nuxt/server/routes/feed/index.ts": "export default defineEventHandler(() => {});",

  "sveltekit/package.json": dependsOn("@sveltejs/kit"),
  "sveltekit/src/routes/[[lang]]/votes/+server.ts": "export function POST() {}",
  "sveltekit/src/routes/(app)/login/+page.server.ts": "export const actions = {};",

  "flask/pyproject.toml": "",
  "flask/site_/__init__.py": `from flask import Flask

def create_app():
    app = Flask(__name__)
    bare = Flask(__name__, static_folder=None)
    from . import views
    app.register_blueprint(views.bp, url_prefix="/f")
    return app`,
  "flask/site_/views.py": `from flask import Blueprint
from flask.views import MethodView
from flask_login import login_required

bp = Blueprint("a", __name__, url_prefix="/replaced")
inner = Blueprint("b", __name__, url_prefix="/in", static_folder="../web/pictures/")
bp.register_blueprint(inner)

@bp.route("/<name>", methods=("GET", "POST"))
@login_required
def named(name): ...

@bp.get("/<int:id>")
def numbered(id): ...

class Item(MethodView):
    def delete(self): ...

inner.add_url_rule("/", view_func=Item.as_view("item"))`,

  "fastapi/pyproject.toml": "",
  "fastapi/shop/__init__.py": "",
  "fastapi/shop/main.py": `import fastapi
from shop.items import router as items, settings

app = fastapi.FastAPI()
app.include_router(items, prefix=f"{settings.API}/v1")`,
  "fastapi/shop/items.py": `from fastapi import APIRouter, Depends

class Settings:
    API: str = "/fa"

settings = Settings()
def token(): ...
router = APIRouter(prefix="/items", dependencies=[Depends(token)])

@router.get("/{id}")
async def one(id): ...

@router.get("/new")
async def new(): ...`,

  "django/pyproject.toml": "",
  "django/config/__init__.py": "",
  "django/config/settings.py": `ROOT_URLCONF = "config.urls"`,
  "django/config/urls.py": `from django.contrib import admin
from django.urls import include, path

urlpatterns = [path("admin/", admin.site.urls)]
urlpatterns += [path("d/", include("rooms.urls"))]`,
  "django/rooms/__init__.py": "",
  "django/rooms/urls.py": `from django.urls import include, path, re_path
from rest_framework import routers
from . import views

router = routers.SimpleRouter()
router.register(r"beds", views.Beds)
urlpatterns = [
    path("<int:pk>/", views.book),
    re_path(r"^year/(?P<year>[0-9]{4})/$", views.Year.as_view()),
    path("api/", include(router.urls)),
]`,
  "django/rooms/views.py": `from django.views import View
from django.views.decorators.http import require_POST
from rest_framework import viewsets
from rest_framework.decorators import action

@require_POST
def book(request, pk): ...

class Year(View):
    def get(self, request): ...

class Beds(viewsets.ReadOnlyModelViewSet):
    @action(detail=True, methods=["post"])
    def make(self, request): ...`,

  "go/go.mod": "module example.com/app\n\ngo 1.22",
  "go/main.go": `package main

import (
	"net/http"

	"example.com/app/api"
	"github.com/gin-gonic/gin"
	"github.com/go-chi/chi/v5"
)

func main() {
	mux, inner := http.NewServeMux(), http.NewServeMux()
	mux.HandleFunc("/g/", api.Any)
	inner.Handle("GET /{id}", http.HandlerFunc(api.Any))
	mux.Handle("/g/in/", http.StripPrefix("/g/in", inner))

	r := chi.NewRouter()
	r.Route("/c", func(r chi.Router) {
		r.With(api.Auth).Mount("/keys", api.Keys())
	})

	server := api.NewServer(gin.Default())
	server.Routes()
}`,
  "go/api/api.go": `package api

import (
	"github.com/gin-gonic/gin"
	"github.com/go-chi/chi/v5"
)

const version = "/v1"

type Server struct{ engine *gin.Engine }

func NewServer(engine *gin.Engine) *Server { return &Server{engine: engine} }

func (s *Server) Routes() {
	group := s.engine.Group(version, Auth)
	s.users(group.Group("/users"))
}

func (s *Server) users(group *gin.RouterGroup) { group.PUT("/:id", s.update) }
func (s *Server) update(c *gin.Context)        {}

func Keys() chi.Router {
	r := chi.NewRouter()
	r.Get("/{key:[a-z]+}", Any)
	return r
}

func Any()  {}
func Auth() {}`,

  "axum/Cargo.toml": `[package]\nname = "app"\n[dependencies]\naxum = "0.8"`,
  "axum/src/main.rs": `use axum::Router;
mod todos;
const API: &str = "/r";
fn main() {
    let app = Router::new().nest(&format!("{API}/todos"), todos::router()).with_state(());
}`,
  "axum/src/todos.rs": `use axum::{middleware, routing::get, Router};
pub fn router() -> Router {
    Router::new()
        .route("/{id}", get(one).on(axum::routing::MethodFilter::DELETE, remove))
        .layer(middleware::from_fn(auth))
        .route("/", axum::routing::post(|| async {}))
}
async fn one() {}
async fn remove() {}
async fn auth() {}`,

  "spring/src/main/resources/application.yml": "server:\n  servlet:\n    context-path: /s\nspring.mvc.servlet.path: /m",
  "spring/src/main/java/web/Paths.java":
    'package web;\npublic class Paths { public static final String OWNERS = "/owners"; }',
  "spring/src/main/java/app/Owners.java": `package app;
import org.springframework.web.bind.annotation.*; import static web.Paths.OWNERS;
@RestController
@RequestMapping(path = Api.ROOT + OWNERS)
public class Owners implements Api {
  @RequestMapping(value = {"/{id}", "/me"}, method = RequestMethod.PUT) void update() {}
  @Override public void list() {}
}`,
  "spring/src/main/java/app/Api.java": `package app;
import org.springframework.web.bind.annotation.GetMapping;
public interface Api {
  String ROOT = "/api";
  @GetMapping void list();
}`,
  "spring/src/main/kotlin/app/Vets.kt": `package app
import org.springframework.web.bind.annotation.*
const val VETS = "/vets"
@RestController
@RequestMapping("$VETS/all")
class Vets {
  @GetMapping(value = ["/{id}"])
  fun one() {}
}`,
};
