function notify(message) {
  process.stderr.write(`${message}\n`);
}

module.exports = { notify };
