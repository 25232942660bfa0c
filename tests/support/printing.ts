import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fontFiles } from '../../build/setup.js';

export function isMissing(name, program, ...args) {
  return spawnSync(program, args).status !== 0 && !process.env.PLYSCOPE_REQUIRE?.includes(name);
}

// Git for Windows brings another pdftotext, which is not poppler's and has no companions.
export const withoutPoppler = isMissing('poppler', 'pdftocairo', '-v');
export const withoutLatex = withoutPoppler || isMissing('latex', 'kpsewhich', 'tikz.sty');

export const withoutLuaLatex = withoutLatex || isMissing('latex', 'kpsewhich', 'luaotfload.sty');

function run(program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0 || stderr !== '') throw new Error(`${program}: ${stderr}`);
  return stdout.replaceAll('\r\n', '\n');
}

/** A PDF as poppler reads it: each page's size in points, its text, and its words with their boxes. */
export function readPdf(file) {
  const texts = run('pdftotext', '-raw', file, '-').split('\f');
  const pages = run('pdftotext', '-bbox', file, '-').split('<page ').slice(1);
  return pages.map((page, index) => {
    const [width, height] = page.match(/[\d.]+/g).map(Number);
    const words = Array.from(
      page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g),
      ([, left, top, right, bottom, text]) => ({
        left: +left,
        top: +top,
        right: +right,
        bottom: +bottom,
        text,
      }),
    );
    return { width, height, words, text: texts[index].replace(/\s+/g, ' ') };
  });
}

/** The lines of pdffonts and pdfimages, less their headings. */
export const fontsIn = (file) => run('pdffonts', file).trim().split('\n').slice(2);
export const imagesIn = (file) => run('pdfimages', '-list', file).trim().split('\n').slice(2);

/** Runs the engine that the file names, or else pdflatex, and throws on any error. Gives the PDF's pages, and how far anything ran off a page. */
export function compileLatex(folder, name, source) {
  const stem = path.join(folder, name);
  if (source !== undefined) fs.writeFileSync(`${stem}.tex`, source);
  const args = ['-interaction=batchmode', '-halt-on-error', `${name}.tex`];
  const engine = /^% !TeX program = (\w+)/.exec(fs.readFileSync(`${stem}.tex`, 'utf8'))?.[1];
  // LuaLaTeX finds Noto Sans SC among the packages, so the system needs no font for Chinese.
  const env = { ...process.env, OSFONTDIR: path.dirname(fontFiles().chinese) };
  const { status } = spawnSync(engine ?? 'pdflatex', args, { cwd: folder, env });
  const log = fs.readFileSync(`${stem}.log`, 'latin1');
  if (status !== 0) throw new Error(log.slice(log.indexOf('\n!')));
  return {
    pages: readPdf(`${stem}.pdf`),
    faults: log.match(/^(Overfull|Missing character).*/gm) ?? [],
  };
}
