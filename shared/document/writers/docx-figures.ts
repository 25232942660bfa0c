import { ImageRun } from 'docx';
import { strToU8 } from 'fflate';
import { abridge } from '../../core/text';
import { allowedInXml } from '../../figure/markup';
import { labelsIn } from '../../figure/shapes';
import { asFigure } from '../article';
import { figurePages } from '../article-figures';
import type { Block } from '../blocks';
import { joinSentences, type Figure } from '../figure';
import { captionOf } from '../outline';
import { POINTS_PER_PIXEL } from '../places';
import type { Page } from '../typeset';
import { Lettering } from './lettering';
import { checkLetters } from './missing-letter';
import type { WriteOptions } from './options';
import { outlinedSvg } from './outlined-svg';
import { undrawableIn } from './outlines';
import { pixelsPerUnit, pngWriterFor } from './png';

interface Sheet {
  block: Block;
  page: Page;
  description: string;
}

/** Drawing the PNGs takes most of the time, so where they would have more pixels than this they are made coarser. */
const PIXEL_BUDGET = 10_000_000;
const MIN_DPI = 200;
/** In characters. */
const MAX_READING = 250;

function asSentence(text: string): string {
  return text.trim().replace(/(?<=[^.!?])$/, '.');
}

/** For a reader who cannot see it. A picture that has no name is told by the words in it. */
function describe(name: string, page: Page): string {
  if (name !== '') return asSentence(name);
  const words = Array.from(labelsIn(page.shapes), ({ content }) => content).join(', ');
  return words === '' ? 'A picture.' : `A picture that reads: ${abridge(words, MAX_READING)}`;
}

function dpiFor(pages: readonly Page[], wanted: number): number {
  const pixels = pages.reduce(
    (sum, page) => sum + page.width * page.height * pixelsPerUnit(page, wanted) ** 2,
    0,
  );
  const affordable = Math.floor(wanted * Math.sqrt(PIXEL_BUDGET / pixels));
  return Math.min(wanted, Math.max(MIN_DPI, affordable));
}

function sheetsIn(block: Block): Sheet[] {
  if (typeof block === 'string') return [];
  switch (block.kind) {
    case 'title':
    case 'section':
    case 'subsection':
    case 'referring':
    case 'space':
    case 'table':
      return [];
    case 'together':
      return block.blocks.flatMap(sheetsIn);
    case 'figure':
      return sheetsOf(block, block.figure);
    default:
      return sheetsOf(block, asFigure(block));
  }
}

function sheetsOf(block: Block, figure: Figure): Sheet[] {
  const pages = figurePages(figure);
  const name = captionOf(block)?.text ?? figure.title;
  return pages.map((page, index) => {
    const sheet = pages.length > 1 && `Sheet ${index + 1} of ${pages.length}.`;
    const description = joinSentences(describe(name, page), sheet, figure.caption);
    return { block, page, description: allowedInXml(description) };
  });
}

/**
 * The pictures of each block that has some, at their true size. Each is an SVG, which Word draws,
 * with a PNG beside it for the programs that do not.
 */
export async function drawFigures(
  blocks: readonly Block[],
  options: WriteOptions,
): Promise<Map<Block, ImageRun[]>> {
  const sheets = blocks.flatMap(sheetsIn);
  const pages = sheets.map(({ page }) => page);
  const lettering = await Lettering.of(pages, options.readFont);
  // Each is checked alone, since the pages that they will stand on are not known.
  for (const page of pages)
    checkLetters([page], 'A figure for Word', (text) =>
      undrawableIn(text, lettering, options.systemHas),
    );
  const writePng = await pngWriterFor(pages, dpiFor(pages, options.dpi), options);

  const images = new Map<Block, ImageRun[]>();
  for (const [index, { block, page, description }] of sheets.entries()) {
    await options.turnPage(index, sheets.length);
    const zoom = page.pointsPerUnit / POINTS_PER_PIXEL;
    const image = new ImageRun({
      type: 'svg',
      data: strToU8(outlinedSvg(page, lettering)),
      fallback: { type: 'png', data: await writePng(page) },
      transformation: { width: page.width * zoom, height: page.height * zoom },
      altText: { name: `Picture ${index + 1}`, description },
    });
    images.set(block, [...(images.get(block) ?? []), image]);
  }
  return images;
}
