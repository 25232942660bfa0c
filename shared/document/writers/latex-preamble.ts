// What LaTeX needs for the letters that `latexText` leaves as they are.
import { EAST_ASIAN, hasCharacter, KANA } from '../../figure/font';
import { hexCode } from './missing-letter';

/** The letters beyond ASCII that LuaLaTeX's usual fonts have, Vietnamese among them. */
const IN_LATIN_MODERN = /[«»ÐðÞþĄąĐđĘęĦħĮįŊŋŲųƠơƯư\u1ea0-\u1ef9]/u;

/** It is wider than Inter, in which boxes are measured. */
const DEJAVU = '[Scale=0.9]{DejaVu Sans}';

/** Babel changes to a language's font at each letter of its script. */
const ALPHABETS = {
  russian: /[\u0400-\u04ff]/u,
  hebrew: /[\u0590-\u05ff]/u,
  arabic: /[\u0600-\u06ff]/u,
};

/** The first that is installed is used. The last of each comes with TeX Live. */
const EAST_ASIAN_FONTS = {
  chinese: ['Noto Sans CJK SC', 'Noto Sans SC', 'FandolHei'],
  japanese: ['Noto Sans CJK JP', 'Noto Sans SC', 'HaranoAjiGothic'],
};

/** Whether the fonts that the preamble names have a character. */
export function canKeep(character: string): boolean {
  return EAST_ASIAN.test(character) || hasCharacter('spare', character);
}

function languageLines(language: string, font: string): string[] {
  return [
    `\\babelprovide[import,onchar=ids fonts]{${language}}`,
    `\\babelfont[${language}]{rm}${font}`,
    `\\babelfont[${language}]{sf}${font}`,
  ];
}

function eastAsianLines(language: keyof typeof EAST_ASIAN_FONTS): string[] {
  const [first, second, last] = EAST_ASIAN_FONTS[language];
  const choose = (font: string): string => `\\def\\plyfont{${font}}`;
  const prefer = (font: string, otherwise: string): string =>
    `\\IfFontExistsTF{${font}}{${choose(font)}}{${otherwise}}`;
  const choice = prefer(first, prefer(second, choose(last)));
  const need = `% One of these fonts must be installed: ${first}, ${second}, or ${last} from TeX Live.`;
  return [need, choice, ...languageLines(language, '{\\plyfont}')];
}

/** Has babel set some characters in a language's font, though they are not of its script. */
function adoptionLines(characters: readonly string[], language: string): string[] {
  return characters.map((each) => `\\babelcharproperty{"${hexCode(each)}}{locale}{${language}}`);
}

/** The lines that LuaLaTeX needs before some LaTeX. There are none if pdflatex can set it. */
export function preambleFor(latex: string): string[] {
  const kept = [...new Set(latex.match(/\P{ASCII}/gu))].sort();
  if (kept.length === 0) return [];
  const lines = ['\\usepackage{fontspec}', '\\usepackage[english]{babel}'];

  const known = [IN_LATIN_MODERN, EAST_ASIAN, ...Object.values(ALPHABETS)];
  const strays = kept.filter((character) => !known.some((kind) => kind.test(character)));
  for (const [language, letters] of Object.entries(ALPHABETS)) {
    if (letters.test(latex) || (language === 'russian' && strays.length > 0))
      lines.push(...languageLines(language, DEJAVU));
  }
  lines.push(...adoptionLines(strays, 'russian'));

  const eastAsian = kept.filter((character) => EAST_ASIAN.test(character));
  if (eastAsian.length > 0) {
    const language = KANA.test(latex) ? 'japanese' : 'chinese';
    const uncommon = eastAsian.filter((each) => !/[\u4e00-\u9fff]/u.test(each) && !KANA.test(each));
    lines.push(...eastAsianLines(language), ...adoptionLines(uncommon, language));
  }
  // A letter that a font lacks is then an error, and not a gap.
  return [...lines, '\\tracinglostchars=3'];
}

/** Editors read the first line, and choose the engine by it. */
export const ENGINE_LINES = [
  '% !TeX program = lualatex',
  '% Compile this with LuaLaTeX: it has letters that pdflatex lacks.',
];

/** Part of someone's document, headed by what it needs if that is more than pdflatex. */
export function withNeeds(latex: string): string {
  const preamble = preambleFor(latex);
  if (preamble.length === 0) return latex;
  const needs = ['Put these lines in the preamble:', ...preamble].map((line) => `% ${line}`);
  return [...ENGINE_LINES, ...needs, latex].join('\n');
}
