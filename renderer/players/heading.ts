import type { PageHeading } from '../../shared/document/writers/player-page';

/** Reads back what `pageOfPacked` has put at the head of the page. */
export function readHeading(): Required<PageHeading> {
  const author = document.querySelector<HTMLMetaElement>('meta[name="author"]');
  const opening = document.querySelector<HTMLTemplateElement>('#opening');
  return {
    title: document.title,
    author: author?.content ?? '',
    opening: Array.from(opening?.content.children ?? [], ({ textContent }) => textContent),
  };
}
