// The published types of PDFKit bring in Node's globals, which nothing in `shared` may see.
declare module 'pdfkit' {
  export interface PDFOutline {
    /** An entry for the current page. `left` is counted from its right edge. */
    addItem(title: string, place: { top: number; left: number }): PDFOutline;
  }

  export class PDFDocument {
    constructor(options: {
      autoFirstPage: false;
      font: null;
      lang: string;
      info: Record<string, string>;
    });
    addPage(options: { size: [number, number]; margin: number }): this;
    outline: PDFOutline;
    addNamedDestination(name: string, kind: 'XYZ', left: null, top: number, zoom: null): void;
    goTo(x: number, y: number, width: number, height: number, name: string): this;
    registerFont(name: string, font: import('fontkit').Font): this;
    font(name: string, size: number): this;
    text(
      text: string,
      x: number,
      y: number,
      options: {
        lineBreak: false;
        baseline: 'alphabetic';
        features?: Record<string, boolean>;
        fill: true;
        stroke: boolean;
      },
    ): this;
    image(url: string, x: number, y: number, size: { width: number; height: number }): this;
    save(): this;
    restore(): this;
    translate(x: number, y: number): this;
    scale(across: number, down?: number): this;
    rotate(degrees: number): this;
    rect(x: number, y: number, width: number, height: number): this;
    roundedRect(x: number, y: number, width: number, height: number, radius: number): this;
    moveTo(x: number, y: number): this;
    lineTo(x: number, y: number): this;
    bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): this;
    closePath(): this;
    clip(): this;
    opacity(opacity: number): this;
    lineWidth(width: number): this;
    lineCap(cap: 'round'): this;
    lineJoin(join: 'round'): this;
    dash(pattern: number[]): this;
    fillColor(colour: string): this;
    strokeColor(colour: string): this;
    fill(): this;
    stroke(): this;
    fillAndStroke(): this;
    end(): void;
  }
}

declare module 'pdfkit/output' {
  export function toBytes(document: import('pdfkit').PDFDocument): Promise<Uint8Array>;
}
