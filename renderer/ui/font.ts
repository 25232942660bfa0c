import source from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';

const FAMILY = 'Inter Variable';

/** For an SVG drawn as an image, which cannot use the page's fonts. */
export const FONT_RULE = `@font-face{font-family:"${FAMILY}";font-weight:100 900;src:url(${source})}`;

/** The canvas does not redraw when a font arrives, so it is loaded before anything is drawn. */
export async function loadFont(): Promise<void> {
  document.fonts.add(await new FontFace(FAMILY, `url(${source})`, { weight: '100 900' }).load());
}
