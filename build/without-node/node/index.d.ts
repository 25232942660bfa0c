// The types of the library docx ask for Node's, whose globals nothing in `shared` may see.
// Its tsconfig.json finds this file in their place.
type Buffer = Uint8Array;

declare module 'stream' {
  export type Stream = unknown;
}
