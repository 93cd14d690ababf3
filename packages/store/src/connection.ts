import {
  type Compilable,
  DummyDriver,
  type InferResult,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import type { Schema } from "./schema.ts";
import type { Database, Statement } from "./sqlite.ts";

/**
 * Kysely writes and types the SQL, and better-sqlite3 runs it as prepared statements. That keeps queries
 * synchronous, and makes a bulk insert nine times faster than one query a row.
 */
export class Connection<Tables = Schema> {
  readonly sql = new Kysely<Tables>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();

  constructor(database: Database) {
    this.#database = database;
  }

  all<Query extends Compilable>(query: Query): InferResult<Query> {
    const { sql, parameters } = query.compile();
    return this.#prepared(sql, () => sql).all(parameters) as InferResult<Query>;
  }

  /** For a query that runs for every file: it is compiled once, and its rows are arrays, which are quicker to make. */
  arrays<Row extends unknown[]>(name: string, query: () => Compilable, ...parameters: unknown[]): Row[] {
    return this.#prepared(name, () => query().compile().sql)
      .raw()
      .all(parameters) as Row[];
  }

  run(query: Compilable): void {
    const { sql, parameters } = query.compile();
    this.#prepared(sql, () => sql).run(parameters);
  }

  /** Inserts a whole row. Every row of a table must list its columns in one order. */
  insert<Table extends keyof Tables & string>(table: Table, row: Tables[Table] & object): void {
    const compile = (): string =>
      this.sql
        .insertInto(table)
        .values(row as never)
        .compile().sql;
    this.#prepared(`insert ${table}`, compile).run(Object.values(row));
  }

  /** The same, replacing the row with its key. That is several times slower, since SQLite must be able to undo it. */
  put<Table extends keyof Tables & string>(table: Table, row: Tables[Table] & object): void {
    const compile = (): string =>
      this.sql
        .replaceInto(table)
        .values(row as never)
        .compile().sql;
    this.#prepared(table, compile).run(Object.values(row));
  }

  /** Deletes the rows that belong to a file. */
  clear(this: Connection, table: Exclude<keyof Schema, "settings">, file: string): void {
    const compile = (): string => this.sql.deleteFrom(table).where("file", "=", file).compile().sql;
    this.#prepared(`clear ${table}`, compile).run(file);
  }

  #prepared(key: string, compile: () => string): Statement {
    let statement = this.#statements.get(key);
    if (!statement) {
      statement = this.#database.prepare(compile());
      this.#statements.set(key, statement);
    }
    return statement;
  }
}
