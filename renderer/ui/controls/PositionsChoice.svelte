<script lang="ts">
  import type { NodeContent } from '../../../shared/document/look';

  /** The study's own setting, which every view and the export dialog share. */
  const { content }: { content: NodeContent } = $props();
</script>

<select
  class="field"
  aria-label="Show positions as"
  title="Show positions as pictures, text or both"
  bind:value={() => content.positions, (positions) => Object.assign(content, { positions })}
>
  <option value={null}>Auto pictures</option>
  <option value="pictures">Pictures</option>
  <option value="text">Text</option>
  <option value="both">Both</option>
</select>
