import { typesetFigure } from '../../shared/document/typeset';
import { pageSvg } from '../../shared/document/writers/page-svg';

/** A figure at its natural size, as the text of an SVG file. */
export function naturalSvg(figure) {
  const [page] = typesetFigure([figure], { place: null }).pages;
  return pageSvg(page, figure.title);
}
