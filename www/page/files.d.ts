/** scripts/site.js copies the file, and gives its address from the script. */
declare module "*.wasm" {
  const path: string;
  export default path;
}
