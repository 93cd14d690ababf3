const sent = [];

function notify(message) {
  sent.push(message);
}

module.exports = { notify, sent };
