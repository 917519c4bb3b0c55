/** See `bundledText` in vite.config.ts. */
declare module "*?bundled" {
  const text: string;
  export default text;
}
