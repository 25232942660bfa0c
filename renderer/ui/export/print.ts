import { PlyscopeError } from '../../../shared/core/errors';
import type { Page } from '../../../shared/document/typeset';
import { pageSvg } from '../../../shared/document/writers/page-svg';
import { desktop } from '../../core/transport';

/** Takes away the pages of the last print. */
let tidy: (() => void) | undefined;

/** Opens the system's dialog for printing, with these pages in place of the window. */
export async function printPages(pages: readonly Page[], title: string): Promise<void> {
  tidy?.();
  const [{ width, height, pointsPerUnit }] = pages;
  const size = { width: width * pointsPerUnit, height: height * pointsPerUnit };
  const style = new CSSStyleSheet();
  style.replaceSync(`
    @page { size: ${size.width}pt ${size.height}pt; margin: 0; }
    @media screen { .printed { display: none; } }
    @media print {
      html, body { height: auto; overflow: visible; background: none; color-scheme: light !important; }
      body > :not(.printed) { display: none !important; }
      .printed > svg { display: block; height: ${Math.floor(size.height) - 1}pt; break-inside: avoid; }
    }`);
  const sheets = document.createElement('div');
  sheets.className = 'printed';
  // The writer of SVG escapes all text.
  sheets.innerHTML = pages.map((page) => pageSvg(page, title)).join('');

  document.adoptedStyleSheets = [style];
  document.body.append(sheets);
  tidy = () => {
    document.adoptedStyleSheets = [];
    sheets.remove();
  };
  addEventListener('afterprint', tidy, { once: true });
  if (!desktop) {
    print();
    return;
  }
  const failure = await desktop.print(size);
  if (failure === null) return;
  throw new PlyscopeError(
    'file',
    `It could not be printed (${failure}). Export it as PDF, and print that.`,
  );
}
