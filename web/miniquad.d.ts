// The globals of miniquad's gl.js that the page uses.

declare var importObject: { env: WebAssembly.ModuleImports };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: { memory: WebAssembly.Memory; main(): void; frame(): void };

// Chromium's Keyboard API, which TypeScript's own types lack.
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
