import type { Block, Caption, HeadingBlock, ReferringBlock } from './blocks';

// What an article's parts are called, and how they point at one another. Every format reads it from here.

/** A caption that `numbered` has still to give its number. */
export function captionFor(of: Caption['of'], text: string): Caption {
  return { of, text, number: 0 };
}

/** "Table 3". */
export function captionName({ of, number }: Caption): string {
  return `${of} ${number}`;
}

/** "table-3", as the target of a link. */
export function captionAnchor({ of, number }: Caption): string {
  return `${of.toLowerCase()}-${number}`;
}

/** A paragraph that names figures or tables: referring`${caption} lists them.` */
export function referring(
  texts: TemplateStringsArray,
  ...values: (string | Caption)[]
): ReferringBlock {
  const parts = texts.flatMap((text, index) => [text, values.at(index) ?? '']);
  return { kind: 'referring', parts: parts.filter((part) => part !== '') };
}

export function referringText({ parts }: ReferringBlock): string {
  return parts.map((part) => (typeof part === 'string' ? part : captionName(part))).join('');
}

export function captionOf(block: Block): Caption | undefined {
  if (typeof block === 'string') return undefined;
  return block.kind === 'table' || block.kind === 'figure' ? block.caption : undefined;
}

/** Numbers the figures and the tables, each from 1 in the order in which they stand, and the references to them. */
export function numbered(blocks: readonly Block[]): Block[] {
  const counts = { Figure: 0, Table: 0 };
  const finished = new Map<string | Caption | undefined, Caption>();
  for (const caption of blocks.map(captionOf)) {
    if (caption) finished.set(caption, { ...caption, number: ++counts[caption.of] });
  }
  return blocks.map((block): Block => {
    if (typeof block === 'string') return block;
    if (block.kind === 'referring')
      return { ...block, parts: block.parts.map((part) => finished.get(part) ?? part) };
    if (block.kind === 'table' || block.kind === 'figure')
      return { ...block, caption: finished.get(block.caption) };
    return block;
  });
}

export interface Heading {
  block: HeadingBlock;
  /** The target of a link to it, such as "heading-4". */
  anchor: string;
}

/** The sections and subsections, in order. */
export function headingsOf(blocks: readonly Block[]): Heading[] {
  const isHeading = (block: Block): block is HeadingBlock =>
    typeof block !== 'string' && (block.kind === 'section' || block.kind === 'subsection');
  return blocks
    .filter(isHeading)
    .map((block, index) => ({ block, anchor: `heading-${index + 1}` }));
}
