const { Router } = require("express");
const { notify } = require("../lib/notifier");
const { store } = require("../lib/store");
const urls = require("../lib/urls");
const { HttpError } = require("../middleware/errors");
const requireKey = require("../middleware/require-key");

function createLink(request, response) {
  if (!urls.isWebAddress(request.body.url)) throw new HttpError(400, "That is no web address.");
  const code = store.add(urls.withoutTracking(request.body.url));
  notify(`Made ${code}`);
  response.status(201).json({ code });
}

function followLink(request, response) {
  const url = store.find(request.params.code);
  if (!url) throw new HttpError(404, "There is no such link.");
  response.redirect(url);
}

module.exports = Router().post("/", requireKey, createLink).get("/:code", followLink);
