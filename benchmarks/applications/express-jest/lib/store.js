const { decode, encode } = require("./codes");

class LinkStore {
  #urls = [];

  add(url) {
    return encode(this.#urls.push(url) - 1);
  }

  find(code) {
    return this.#urls[decode(code)];
  }

  clear() {
    this.#urls = [];
  }
}

module.exports = { LinkStore, store: new LinkStore() };
