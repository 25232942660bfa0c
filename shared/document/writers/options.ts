import type { PngTools } from './png';

export interface WriteOptions extends PngTools {
  title: string;
  dpi: number;
  /** Awaited before each page. It may show progress, or throw to cancel. */
  turnPage: (index: number, count: number) => Promise<void>;
}
