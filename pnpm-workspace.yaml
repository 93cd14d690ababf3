packages:
  - packages/*
  - benchmarks

allowBuilds:
  better-sqlite3: true
  esbuild: true

# better-sqlite3 13 crashes on Node 20. npm picks the major by `engines`; pnpm does not.
overrides:
  better-sqlite3: 12.11.1
