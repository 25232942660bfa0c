// One HTML file that holds a small program, called a player, and the data that it shows.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { escapeXml } from '../../figure/markup';

/** Both Node and the window have it. */
declare function btoa(bytes: string): string;

/** A folder of renderer/players, as build/players.js has bundled it. */
export interface Player {
  script: string;
  /** The script's digest, as a content security policy names it. */
  digest: string;
  style: string;
  /** The licences of all that is in the script. */
  notices: string;
}

export type ReadPlayer = (name: string) => Promise<Player>;

/** Nothing may be fetched or sent, and only the player's own script may run. */
function policyFor({ digest }: Player): string {
  return [
    "default-src 'none'",
    `script-src '${digest}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** JSON, deflated, in base64. That has no character which means anything in HTML. */
export function packed(data: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(data)));
  return btoa(strFromU8(bytes, true));
}

/** The page. Its player gets `data` back from `startPlayer`. */
export function playerPage(player: Player, title: string, data: unknown): string {
  return pageOfPacked(player, { title }, packed(data));
}

/** The words at the head of a page. `opening` is its paragraphs. */
export interface PageHeading {
  title: string;
  author?: string;
  opening?: string[];
}

/** The same, for data that a worker has packed already. */
export function pageOfPacked(player: Player, heading: PageHeading, data: string): string {
  const { title, author = '', opening = [] } = heading;
  const paragraphs = opening.map((words) => `<p>${escapeXml(words)}</p>`);
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policyFor(player)}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    '<meta name="generator" content="Plyscope">',
    ...(author === '' ? [] : [`<meta name="author" content="${escapeXml(author)}">`]),
    `<title>${escapeXml(title)}</title>`,
    // With no icon of its own, a browser would ask the site for one.
    '<link rel="icon" href="data:,">',
    `<style>${player.style}</style>`,
    '<body>',
    '<noscript>This page needs JavaScript. Open it in a web browser, and not in a preview.</noscript>',
    `<template id="opening">${paragraphs.join('')}</template>`,
    `<script id="data" type="text/plain">${data}</script>`,
    `<script>${player.script}</script>`,
    `<template id="licences">\n${escapeXml(player.notices)}</template>`,
    '</body>',
    '</html>\n',
  ].join('\n');
}
