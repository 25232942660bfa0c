// Any text as LaTeX that compiles in pdflatex with no package, whichever font encoding is in use.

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

function accented(character: string): string | undefined {
  const [letter, ...marks] = character.normalize('NFD');
  if (!/[a-z]/i.test(letter) || marks.length === 0) return undefined;
  let latex = letter === 'i' ? '\\i' : letter;
  for (const mark of marks) {
    const accent = ACCENTS[mark];
    if (accent === undefined) return undefined;
    latex = `\\${accent}{${latex}}`;
  }
  return latex;
}

/** Undefined for a character that LaTeX alone cannot print. */
function translate(token: string): string | undefined {
  const symbol = TEXT_SYMBOLS[token];
  if (symbol !== undefined) return symbol;
  if (/^[ -~]$/.test(token)) return token;
  if (/^\s$/.test(token)) return ' ';
  const sign = MATH_SYMBOLS.get(token);
  if (sign !== undefined) return `$${sign}$`;

  // Such as the digits of a superscript, or the three characters of ½.
  const plain = token.normalize('NFKC');
  if (RAISED.test(token)) return `\\textsuperscript{${latexText(plain)}}`;
  if (LOWERED.test(token)) return `\\textsubscript{${latexText(plain)}}`;
  if (plain !== token && missingInLatex(plain).length === 0) return latexText(plain);
  return accented(token);
}

function tokensOf(text: string): string[] {
  return text.normalize('NFC').match(TOKEN) ?? [];
}

export function missingInLatex(text: string): string[] {
  return tokensOf(text).filter((token) => translate(token) === undefined);
}

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** A character that cannot be printed is written as its number in Unicode, so that nothing is lost. */
export function latexText(text: string): string {
  const pieces = tokensOf(text).map((token) => translate(token) ?? `{[}${codePointName(token)}]`);
  // Hyphens and dashes that touch would be set as one longer dash.
  const touches = (index: number): boolean =>
    pieces[index].endsWith('-') && pieces.at(index + 1)?.startsWith('-') === true;
  return pieces.map((piece, index) => (touches(index) ? `${piece}{}` : piece)).join('');
}

/** A longer word, such as a web address, may be broken anywhere. */
const MAX_UNBROKEN = 30;

export function latexParagraph(text: string): string {
  const wordLatex = (word: string): string =>
    word.length > MAX_UNBROKEN
      ? tokensOf(word).map(latexText).join('\\allowbreak{}')
      : latexText(word);
  return text.split(' ').map(wordLatex).join(' ');
}
