<p class="muted">Choose a tree in the library, or build one under Edit in the Tree view.</p>
