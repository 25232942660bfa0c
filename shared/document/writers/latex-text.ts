// Any text as LaTeX. What pdflatex can set with no package, in any font encoding, is written for it.
// Other letters are left as they are, for LuaLaTeX.
import { EAST_ASIAN, INVISIBLE } from '../../figure/font';
import { mirrored, orderLine } from './bidi';
import { canKeep } from './latex-preamble';
import { missingLetter } from './missing-letter';

const TEXT_SYMBOLS: Partial<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '{': '\\{',
  '}': '\\}',
  '&': '\\&',
  '%': '\\%',
  $: '\\$',
  '#': '\\#',
  _: '\\_',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '|': '\\textbar{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '"': '\\texttt{"}',
  '`': '\\textasciigrave{}',
  // After the \\ that ends a table's row, these two would be read as part of it.
  '[': '{[}',
  '*': '{*}',
  '‘': '{`}',
  '’': "{'}",
  '“': '{``}',
  '”': "{''}",
  '„': '{,,}',
  '‐': '-',
  '‑': '-',
  '–': '--',
  '—': '---',
  '…': '\\ldots{}',
  '†': '\\dag{}',
  '‡': '\\ddag{}',
  '§': '\\S{}',
  '¶': '\\P{}',
  '©': '\\copyright{}',
  '£': '\\pounds{}',
  '€': '\\texteuro{}',
  '¥': '\\textyen{}',
  '°': '\\textdegree{}',
  '¡': '{!`}',
  '¿': '{?`}',
  '⁄': '/',
  '□': '{\\setlength{\\fboxsep}{0pt}\\fbox{\\rule{0pt}{.55em}\\rule{.55em}{0pt}}}',
  '\u00a0': '~',
  ß: '\\ss{}',
  æ: '\\ae{}',
  Æ: '\\AE{}',
  œ: '\\oe{}',
  Œ: '\\OE{}',
  ø: '\\o{}',
  Ø: '\\O{}',
  ł: '\\l{}',
  Ł: '\\L{}',
  ı: '\\i{}',
};

/** Pairs of a character and the name of its command in mathematics. */
const MATH_NAMES = `
  α alpha β beta γ gamma δ delta ε varepsilon ϵ epsilon ζ zeta η eta θ theta ι iota κ kappa λ lambda
  μ mu ν nu ξ xi π pi ρ rho σ sigma ς varsigma τ tau υ upsilon φ varphi ϕ phi χ chi ψ psi ω omega
  Γ Gamma Δ Delta Θ Theta Λ Lambda Ξ Xi Π Pi Σ Sigma Υ Upsilon Φ Phi Ψ Psi Ω Omega ℵ aleph ℓ ell
  ≤ leq ≥ geq ≠ neq ≈ approx ≡ equiv ∼ sim ≃ simeq ≅ cong ≪ ll ≫ gg ≺ prec ≻ succ ∝ propto
  ∣ mid ∥ parallel ‖ Vert ⊥ perp ⊤ top ∅ emptyset ∈ in ∉ notin ∋ ni ⊂ subset ⊃ supset ⊆ subseteq
  ⊇ supseteq ∪ cup ∩ cap ∖ setminus ∀ forall ∃ exists ¬ neg ∧ wedge ∨ vee ⊢ vdash ⊨ models
  ± pm ∓ mp × times ÷ div · cdot ⋅ cdot • bullet ∘ circ ∗ ast ⋆ star ★ star ⊕ oplus ⊗ otimes
  ∞ infty ∑ Sigma ∏ Pi ∫ smallint ∂ partial ∇ nabla √ surd ⋯ cdots △ triangle
  → rightarrow ← leftarrow ↑ uparrow ↓ downarrow ↔ leftrightarrow ↕ updownarrow ↙ swarrow ↘ searrow
  ↖ nwarrow ↗ nearrow ↦ mapsto ↺ hookleftarrow ⇒ Rightarrow ⇐ Leftarrow ⇔ Leftrightarrow ⇑ Uparrow ⇓ Downarrow
  ‹ langle › rangle ⟨ langle ⟩ rangle « ll » gg ⌊ lfloor ⌋ rfloor ⌈ lceil ⌉ rceil
  ♠ spadesuit ♣ clubsuit ♥ heartsuit ♡ heartsuit ♦ diamondsuit ♢ diamondsuit ✓ surd`;

const MATH_SYMBOLS = new Map([
  ['−', '-'],
  ['′', "'"],
  ['″', "''"],
  ...Array.from(
    MATH_NAMES.matchAll(/(\S) (\w+)/gu),
    ([, sign, name]) => [sign, `\\${name}`] as const,
  ),
]);

/** By the combining character. */
const ACCENTS: Partial<Record<string, string>> = {
  '\u0300': '`',
  '\u0301': "'",
  '\u0302': '^',
  '\u0303': '~',
  '\u0304': '=',
  '\u0306': 'u',
  '\u0307': '.',
  '\u0308': '"',
  '\u030a': 'r',
  '\u030b': 'H',
  '\u030c': 'v',
  '\u0323': 'd',
  '\u0327': 'c',
};

const RAISED = /[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ]+/u;
const LOWERED = /[₀-₉₊₋ₙ]+/u;
/** A run of raised or of lowered characters, or any one character. */
const TOKEN = new RegExp(`${RAISED.source}|${LOWERED.source}|[^]`, 'gu');

/** Commands stack two accents badly, so a letter that has two is left as it is. */
function accented(character: string): string | undefined {
  const [letter, ...marks] = character.normalize('NFD');
  const accent = ACCENTS[marks[0]];
  if (!/[a-z]/i.test(letter) || marks.length !== 1 || accent === undefined) return undefined;
  // An accent over an i takes the place of its dot.
  const isDotless = letter === 'i' && accent !== 'd';
  return `\\${accent}{${isDotless ? '\\i' : letter}}`;
}

/** Undefined for a character that pdflatex alone cannot print. */
function translate(token: string): string | undefined {
  const symbol = TEXT_SYMBOLS[token];
  if (symbol !== undefined) return symbol;
  if (/^[ -~]$/.test(token)) return token;
  if (/^[\s\p{Cc}]$/u.test(token)) return ' ';
  if (INVISIBLE.test(token)) return '';
  const sign = MATH_SYMBOLS.get(token);
  if (sign !== undefined) return `$${sign}$`;

  // Such as the digits of a superscript, or the three characters of ½.
  const plain = token.normalize('NFKC');
  if (RAISED.test(token)) return `\\textsuperscript{${latexText(plain)}}`;
  if (LOWERED.test(token)) return `\\textsubscript{${latexText(plain)}}`;
  if (plain !== token && isForPdflatex(plain)) return latexText(plain);
  return accented(token);
}

function tokensOf(text: string): string[] {
  return text.normalize('NFC').match(TOKEN) ?? [];
}

export function isForPdflatex(text: string): boolean {
  return tokensOf(text).every((token) => translate(token) !== undefined);
}

/** The first character of a text that neither engine can print. */
export function missingInLatex(text: string): string | undefined {
  return tokensOf(text).find((token) => translate(token) === undefined && !canKeep(token));
}

/** Among letters that need LuaLaTeX, these are parts of words and sentences, and not mathematics. */
function isPartOfWriting(token: string): boolean {
  return (
    (/[\p{Script=Greek}«»\u200c\u200d]/u.test(token) || EAST_ASIAN.test(token)) && canKeep(token)
  );
}

/** A longer word, such as a web address, may be broken anywhere. */
const MAX_UNBROKEN = 30;

function wordLatex(word: string, keepsLetters: boolean, mayBreak: boolean): string {
  const pieces = tokensOf(word).map((token) =>
    keepsLetters && isPartOfWriting(token) ? token : (translate(token) ?? token),
  );
  // Babel knows where a line of Chinese or Japanese may end.
  if (mayBreak && word.length > MAX_UNBROKEN && !EAST_ASIAN.test(word))
    return pieces.join('\\allowbreak{}');
  // Hyphens and dashes that touch would be set as one longer dash.
  const touches = (index: number): boolean =>
    pieces[index].endsWith('-') && pieces.at(index + 1)?.startsWith('-') === true;
  return pieces.map((piece, index) => (touches(index) ? `${piece}{}` : piece)).join('');
}

/**
 * Puts each change of direction in a group of its own, which LuaTeX turns round. Babel can find
 * these itself, but it misplaces brackets, and in a table turns the Latin words round too.
 */
function withDirections(text: string, write: (part: string) => string): string {
  let latex = '';
  let part = '';
  let depth = 0;
  function goTo(level: number): void {
    latex += write(part);
    part = '';
    for (; depth > level; depth--) latex += '}';
    // Before a paragraph has begun, a direction would be that of the whole paragraph.
    for (; depth < level; depth++)
      latex += depth % 2 === 0 ? '\\leavevmode{\\textdir TRT{}' : '{\\textdir TLT{}';
  }
  for (const cluster of orderLine(text).clusters) {
    if (cluster.level !== depth) goTo(cluster.level);
    part += mirrored(cluster);
  }
  goTo(0);
  return latex;
}

function writeText(text: string, mayBreak: boolean): string {
  const keepsLetters = !isForPdflatex(text);
  const write = (part: string): string =>
    part
      .split(' ')
      .map((word) => wordLatex(word, keepsLetters, mayBreak))
      .join(' ');
  if (!keepsLetters) return write(text);

  const missing = missingInLatex(text);
  if (missing !== undefined)
    throw missingLetter(missing, { format: 'LaTeX', text, instead: 'HTML' });
  return withDirections(text, write);
}

/** Throws if it has a character that cannot be printed. */
export function latexText(text: string): string {
  return writeText(text, false);
}

export function latexParagraph(text: string): string {
  return writeText(text, true);
}
