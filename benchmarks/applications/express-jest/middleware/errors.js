class HttpError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function sendError(error, _request, response, _next) {
  response.status(error.status ?? 500).json({ error: error.message });
}

module.exports = { HttpError, sendError };
