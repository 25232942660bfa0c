import type { Page } from '../../../shared/document/typeset';
import { pageSvg } from '../../../shared/document/writers/page-svg';

/** Takes away the pages of the last print. */
let tidy: (() => void) | undefined;

/** Opens the system's dialog for printing, with these pages in place of the window. */
export function printPages(pages: readonly Page[], title: string): void {
  tidy?.();
  const [{ width, height, pointsPerUnit }] = pages;
  const size = `${width * pointsPerUnit}pt ${height * pointsPerUnit}pt`;
  const style = new CSSStyleSheet();
  style.replaceSync(`
    @page { size: ${size}; margin: 0; }
    @media screen { .printed { display: none; } }
    @media print {
      html, body { height: auto; overflow: visible; background: none; color-scheme: light !important; }
      body > :not(.printed) { display: none !important; }
      .printed > svg { display: block; height: ${Math.floor(height * pointsPerUnit) - 1}pt; break-inside: avoid; }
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
  print();
}
