import { definePlugin } from "../plugin.ts";

export const pythonTools = [
  definePlugin({
    name: "Celery",
    enabledBy: ["celery"],
    places: [
      { what: "a module of tasks", path: /(?:^|\/)tasks(?:\/__init__)?\.py$/, sign: /^@(?:shared_task|\w+\.task)\b/m },
      { what: "its application", path: /(?:^|\/)celery(?:config)?\.py$/, need: "guess" },
    ],
    registers: /^(?:shared_task|\w+\.task)$/,
  }),
  definePlugin({
    name: "Alembic",
    enabledBy: ["alembic", "flask_migrate"],
    places: [
      {
        what: "a migration",
        path: /(?:^|\/)versions\/[^/]+\.py$/,
        sign: /^revision\b/m,
        names: /^(?:(?:up|down)grade|revision)$/,
      },
      { what: "its environment", path: /(?:^|\/)(?:alembic|migrations)\/env\.py$/ },
    ],
  }),
  definePlugin({
    name: "Scrapy",
    enabledBy: ["scrapy"],
    places: [{ what: "a spider", path: /(?:^|\/)spiders\/.*\.py$/, sign: /^class .*Spider\b/m }],
  }),
  definePlugin({
    name: "Airflow",
    enabledBy: ["airflow"],
    places: [{ what: "a DAG", path: /(?:^|\/)dags\/.*\.py$/, sign: /\bDAG\(|^@dag\b/m }],
  }),
  definePlugin({
    name: "The web framework",
    enabledBy: ["flask", "fastapi", "starlette", "quart", "sanic", "ninja"],
    registers:
      /^(?!mock\.)\w+\.(?:(?:api_)?route|get|post|put|patch|delete|websocket|middleware|on_event|(?:app_)?errorhandler|exception_handler|(?:before|after|teardown)_\w+|context_processor|template_filter)$/,
  }),
  definePlugin({ name: "The command line", enabledBy: ["click", "typer"], registers: /^(?!click\.)[\w.]+\.command$/ }),
];
