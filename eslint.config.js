import js from "@eslint/js";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    // A page's scripts are joined into one module: tsc checks names across them.
    files: ["data/pages/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      eqeqeq: "error",
      "prefer-const": "error",
    },
  },
];
