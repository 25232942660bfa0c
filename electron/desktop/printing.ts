// The system's dialog takes no notice of a page's style sheet, so it is told the paper and which way up it is.
import type { WebContents, WebContentsPrintOptions } from 'electron';
import { z } from 'zod';
import { PAPERS, PLACES, type PaperSize } from '../../shared/document/places';
import type { Size } from '../../shared/figure/geometry';

const PAPER_NAMES = { a4: 'A4', letter: 'Letter' } as const satisfies Record<PaperSize, string>;

const sizeSchema = z.object({ width: z.number().positive(), height: z.number().positive() });

/** Whether a page is this paper, either way up, to within a point. */
function isPaper({ width, height }: Size, paper: PaperSize): boolean {
  const upright = PLACES[paper];
  return (
    Math.abs(Math.min(width, height) - upright.width) < 1 &&
    Math.abs(Math.max(width, height) - upright.height) < 1
  );
}

/** A page of no paper's size, such as a slide, goes on the printer's own paper. */
export function printOptions(size: Size): WebContentsPrintOptions {
  const paper = PAPERS.find((each) => isPaper(size, each));
  const landscape = size.width > size.height;
  if (!paper) return { landscape, usePrinterDefaultPageSize: true };
  // Such a page has margins of its own.
  return { landscape, pageSize: PAPER_NAMES[paper], margins: { marginType: 'none' } };
}

/** Gives the reason if it fails. It is no failure that the user cancels. */
export function printWindow(page: WebContents, size: unknown): Promise<string | null> {
  const options = printOptions(sizeSchema.parse(size));
  return new Promise((resolve) => {
    page.print(options, (printed, reason) => {
      // Releases of Electron differ in how they spell it.
      const isCancelled = /cancel/i.test(reason);
      resolve(printed || isCancelled ? null : reason);
    });
  });
}
