function isWebAddress(text) {
  return URL.canParse(text) && new URL(text).protocol.startsWith("http");
}

function withoutTracking(text) {
  const url = new URL(text);
  for (const key of [...url.searchParams.keys()]) if (key.startsWith("utm_")) url.searchParams.delete(key);
  return url.href;
}

function hostOf(text) {
  return new URL(text).host;
}

exports.isWebAddress = isWebAddress;
exports.withoutTracking = withoutTracking;
exports.hostOf = hostOf;
