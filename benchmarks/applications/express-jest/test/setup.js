const { store } = require("../lib/store");

afterEach(() => store.clear());
