<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `children` are the items, each a card that begins with the button that opens it. */
  const { title, remark, children }: { title: string; remark?: Snippet; children: Snippet } =
    $props();
</script>

<section>
  <div class="row">
    <h3 class="grow">{title}</h3>
    <span class="muted small" role="status">{@render remark?.()}</span>
  </div>
  <ul class="tiles" aria-label={title}>{@render children()}</ul>
</section>

<style>
  section {
    margin-bottom: 12px;
    padding-bottom: 12px;
    border-bottom: 1px solid var(--border);
  }

  ul {
    margin-top: 6px;
  }

  ul :global(li) {
    gap: 2px;
    min-height: 48px;
    padding: 4px 6px 4px 10px;
  }

  ul :global(li:has(> .grow:hover)) {
    border-color: var(--accent);
  }

  ul :global(button.grow) {
    gap: 10px;
    text-align: left;
  }

  ul :global(button.grow > svg) {
    color: var(--accent);
  }

  ul :global(strong) {
    display: block;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
</style>
