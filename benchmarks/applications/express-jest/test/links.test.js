const request = require("supertest");
const app = require("../app");
const { sent } = require("../lib/notifier");

jest.mock("../lib/notifier");

test("a new link redirects", async () => {
  const { body } = await request(app).post("/links").set("x-key", "k").send({ url: "https://example.com/" });
  await request(app).get(`/links/${body.code}`).expect("location", "https://example.com/");
  expect(sent).toEqual([`Made ${body.code}`]);
});

test("a link needs a key", async () => {
  await request(app).post("/links").send({}).expect(401, { error: "A key is needed." });
});
