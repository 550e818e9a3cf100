// ESLint must run from `standalone/`, as `npm run lint` does, so that it reaches the app's scripts.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["app/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["app/web/assets/browser-check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
  // Tests run in Node and hand functions to the page.
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
