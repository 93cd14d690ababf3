import { TaskStore } from "./task-store";

it("counts only open tasks", () => {
  const store = new TaskStore();
  store.add("Sand", 10);
  store.add("Paint", 30);
  store.finish(store.tasks()[0]);
  expect(store.openMinutes()).toBe(30);
});
