import js from "@eslint/js";

export default [
  js.configs.recommended,
  // tsc checks names, and knows the browser's and miniquad's.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
