// Writes notes and marks, and is killed as soon as the last is acknowledged.
import { openRepository } from "@rie/engine";

const [root, task, count] = process.argv.slice(2);
const repository = await openRepository(root);
await repository.call("create_task", { name: task });
for (let number = 0; number < Number(count); number++) {
  await repository.call("memorize", { text: `${task}:${number}` });
  await repository.call("mark_explored", { task, file: `${number}.txt` });
}
process.kill(process.pid, "SIGKILL");
