const { HttpError } = require("./errors");

function requireKey(request, _response, next) {
  next(request.get("x-key") ? undefined : new HttpError(401, "A key is needed."));
}

module.exports = requireKey;
