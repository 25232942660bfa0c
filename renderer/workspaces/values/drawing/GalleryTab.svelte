<script lang="ts">
  import type { Ambiguity } from '../../../../shared/core/errors';
  import { drawPicture } from '../../../../shared/figure/pictures';
  import { parseHackenbush } from '../../../../shared/figure/pictures/hackenbush-graph';
  import { hackenbushPicture } from '../../../../shared/figure/pictures/picture';
  import { graphicSvg, svgUrl } from '../../../../shared/figure/svg';
  import { hasCode, messageOf } from '../../../core/connection.svelte';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import ExpressionReadings from '../../../ui/forms/ExpressionReadings.svelte';
  import { jobSession } from '../../../ui/jobs.svelte';

  const { catalogue, settings } = getEnvironment();
  const { sums } = getStudy();
  const editor = sums.drawing;
  const session = jobSession();
  const presets = $derived(
    catalogue.games.find(({ name }) => name === 'hackenbush')?.presets ?? [],
  );

  let number = $state('');
  let fault = $state.raw<{ message: string; ambiguity?: Ambiguity } | null>(null);

  function thumbnail(text: string): string {
    const graph = parseHackenbush(text);
    if (typeof graph === 'string') return '';
    const drawing = drawPicture(
      hackenbushPicture(graph, [...graph.edges.keys()]),
      'small',
      settings.palette,
    );
    return svgUrl(graphicSvg(drawing));
  }

  async function drawStalk(expression: string): Promise<void> {
    number = expression;
    fault = null;
    try {
      editor.write(await session.call('stalk', { expression }));
    } catch (error) {
      const ambiguity = hasCode(error, 'ambiguous') ? error.details.ambiguity : undefined;
      fault = { message: messageOf(error).split('\n')[0], ambiguity };
    }
  }
</script>

<form
  class="stack"
  onsubmit={(event) => {
    event.preventDefault();
    void drawStalk(number);
  }}
>
  <h3>The stalk for a number</h3>
  <div class="row">
    <input
      class="field grow"
      aria-label="A number"
      placeholder="Such as 45/64"
      maxlength="2000"
      bind:value={number}
      oninput={() => (fault = null)}
    />
    <button class="button" disabled={number.trim() === ''}>Draw</button>
  </div>
  {#if fault && !fault.ambiguity}<p class="error small" role="alert">{fault.message}</p>{/if}
</form>
{#if fault?.ambiguity}
  <div class="question">
    <ExpressionReadings ambiguity={fault.ambiguity} onrewrite={drawStalk} />
  </div>
{/if}
<h3 class="gallery">Gallery</h3>
<ul aria-label="Gallery">
  {#each presets as { name, title, about, rules } (name)}
    <li>
      <button class="item" title={about} onclick={() => editor.write(String(rules.picture))}>
        <img src={thumbnail(String(rules.picture))} alt="" />{title}
      </button>
    </li>
  {/each}
</ul>

<style>
  .question {
    padding: 0 8px 12px;
  }

  form {
    gap: 4px;
    padding: 0 8px 10px;
  }

  .gallery {
    padding: 0 8px;
  }

  .item {
    text-align: center;
  }

  img {
    display: block;
    width: 130px;
    height: 57px;
    object-fit: contain;
    margin: auto;
  }
</style>
