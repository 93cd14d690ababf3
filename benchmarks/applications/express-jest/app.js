const path = require("node:path");
const cookieParser = require("cookie-parser");
const express = require("express");
const errors = require("./middleware/errors");

const app = express();
app.use(express.json());
app.use(cookieParser());
app.use(express.static(path.join(__dirname, "public")));
app.use("/", require("./routes"));
app.use("/links", require("./routes/links"));
app.use(errors.sendError);

module.exports = app;
