packages:
  - packages/*
  - apps/*

catalog:
  zod: ^4.1.0
