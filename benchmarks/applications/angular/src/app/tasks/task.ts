export interface Task {
  readonly title: string;
  readonly minutes: number;
  readonly done?: boolean;
}
