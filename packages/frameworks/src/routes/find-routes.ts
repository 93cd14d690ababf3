import { joinRoutes } from "./join.ts";
import type { RouteFacts, RouteTable } from "./route.ts";
import { Tracer } from "./trace/tracer.ts";
import { axum } from "./web/axum.ts";
import { chi } from "./web/chi.ts";
import { django } from "./web/django.ts";
import { express } from "./web/express.ts";
import { fastapi } from "./web/fastapi.ts";
import { fastify } from "./web/fastify.ts";
import { flask } from "./web/flask.ts";
import { gin } from "./web/gin.ts";
import { hono } from "./web/hono.ts";
import { koa } from "./web/koa.ts";
import { nest } from "./web/nest.ts";
import { netHttp } from "./web/net-http.ts";
import { next } from "./web/next.ts";
import { nuxt } from "./web/nuxt.ts";
import { spring } from "./web/spring.ts";
import { sveltekit } from "./web/sveltekit.ts";

const frameworks = [
  express,
  fastify,
  hono,
  koa,
  nest,
  next,
  nuxt,
  sveltekit,
  flask,
  fastapi,
  django,
  netHttp,
  chi,
  gin,
  axum,
  spring,
];

export async function findRoutes(facts: RouteFacts): Promise<RouteTable> {
  const tracer = new Tracer(facts, frameworks);
  await tracer.run();
  return { routes: joinRoutes(tracer), gaps: [...tracer.gaps] };
}
