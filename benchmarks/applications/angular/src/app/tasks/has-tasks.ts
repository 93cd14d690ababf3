import { inject } from "@angular/core";
import { TaskStore } from "./task-store";

export function hasTasks(): boolean {
  return inject(TaskStore).tasks().length > 0;
}
