/** The bundler makes the file a data address. */
declare module '*.wasm?url&inline' {
  const url: string;
  export default url;
}
