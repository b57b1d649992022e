/** The small module, in hex. `cargo xtask js` writes it to dist/wasm/. */
declare const hex: string;
export default hex;
