import { INestApplication } from "@nestjs/common";
import { Test } from "@nestjs/testing";
import request from "supertest";
import { AppModule } from "../src/app.module.js";

describe("the library", () => {
  let app: INestApplication;

  beforeAll(async () => {
    const module = await Test.createTestingModule({ imports: [AppModule] }).compile();
    app = await module.createNestApplication().init();
  });

  afterAll(() => app.close());

  it("adds and shows books", async () => {
    await request(app.getHttpServer()).post("/books").send({ title: "Atlas" }).expect(201);
    await request(app.getHttpServer()).get("/books/1").expect(200, { id: 1, title: "Field Guide" });
  });

  it("lends to members only", async () => {
    await request(app.getHttpServer()).post("/loans/1").expect(403);
    await request(app.getHttpServer()).post("/loans/1").set("x-member", "7").expect(201);
  });
});
