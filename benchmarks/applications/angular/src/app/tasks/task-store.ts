import { Injectable, signal } from "@angular/core";
import { roundToQuarter } from "../shared/time";
import type { Task } from "./task";

@Injectable({ providedIn: "root" })
export class TaskStore {
  readonly tasks = signal<readonly Task[]>([]);

  add(title: string, minutes: number): void {
    this.tasks.update((tasks) => [...tasks, { title, minutes: roundToQuarter(minutes) }]);
  }

  finish(finished: Task): void {
    this.tasks.update((tasks) => tasks.map((task) => (task === finished ? { ...task, done: true } : task)));
  }

  openMinutes(): number {
    return this.tasks().reduce((sum, task) => sum + (task.done ? 0 : task.minutes), 0);
  }
}
