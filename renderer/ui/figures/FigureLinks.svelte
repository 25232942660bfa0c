<script lang="ts">
  import type { Exportable } from '../../core/exportable';
  import { getEnvironment, getFigureWords } from '../context.svelte';
  import { copyExportable } from '../export/saving.svelte';

  interface Props {
    /** What it is a figure of, for a screen reader. */
    name: string;
    /** The first is what is copied. If not given, they are those of the view. */
    exportables?: () => Exportable[];
    /** Whether there is an image to copy. */
    copies?: boolean;
  }

  const { name, exportables, copies = true }: Props = $props();

  const environment = getEnvironment();
  const { notices, onScreen, settings } = environment;
  const words = getFigureWords();

  function copy(): void {
    notices.guard(
      copyExportable(environment, words, (exportables?.() ?? onScreen.exportables).at(0)),
    );
  }
</script>

<span class="row fixed small">
  {#if copies}<button class="link" aria-label="Copy image of {name}" onclick={copy}>
      Copy image
    </button>{/if}
  <button
    class="link"
    aria-label="Export {name}"
    onclick={() => settings.openExport({ only: exportables?.() })}
  >
    Export…
  </button>
</span>
