/** Made once. A reason made at each abort would hold, in its stack trace, whatever was taking the old thing's place. */
const ENDED = new DOMException('It has left the page.', 'AbortError');

/** How long something is on the page. Pass its signal to every listener that belongs to it. */
export class Life extends AbortController {
  override abort(): void {
    super.abort(ENDED);
  }
}
