// Prints the routes in the stacks of the Express application in the current folder.
const { createRequire } = require("node:module");

const load = createRequire(`${process.cwd()}/`);
const { prototype } = load("express").Router;

// A layer keeps no path, so it is noted as each is added.
const { use } = prototype;
prototype.use = function (...args) {
  const before = this.stack.length;
  use.apply(this, args);
  for (const layer of this.stack.slice(before)) layer.mountedAt = typeof args[0] === "string" ? args[0] : "";
  return this;
};

function walk(stack, prefix) {
  for (const { route, handle, mountedAt } of stack) {
    const path = `${prefix}/${route?.path ?? mountedAt}`.replace(/\/+/g, "/").replace(/(?<=.)\/$/, "");
    if (route) for (const method of Object.keys(route.methods)) console.log(method.toUpperCase(), path);
    else if (handle.stack) walk(handle.stack, path);
  }
}

walk(load("./app.js").router.stack, "");
