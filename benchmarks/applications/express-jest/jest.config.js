module.exports = {
  setupFilesAfterEnv: ["<rootDir>/test/setup.js"],
  moduleNameMapper: { "^@lib/(.*)$": "<rootDir>/lib/$1" },
};
